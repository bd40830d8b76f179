import './students.css';
import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { SignInForm } from './sign-in-form.tsx';

/** Greets a newcomer to a class that has a roster, so that they count as present even if they answer nothing. */
export function SignInDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t('students.whoAreYou')} onClose={onClose}>
      <SignInForm focused />
      <Button onClick={onClose}>{t('students.justWatch')}</Button>
    </Dialog>
  );
}
