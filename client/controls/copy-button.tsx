import copyIcon from 'icon:lucide/copy';
import type { VNode } from 'preact';
import { t } from '../../shared/text/message.ts';
import { Button } from './button.tsx';
import { complain, tell } from './toasts.tsx';

/** `navigator.clipboard` is missing over plain http, and some browsers copy only while something is selected. */
function copy(text: string): boolean {
  const before = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  document.body.append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  before?.focus();
  return copied;
}

export function CopyData({ table }: { table(): string }): VNode {
  const press = (): void =>
    copy(table()) ? tell(t('controls.copiedPasteInto')) : complain(t('controls.browserWouldNot'));
  return (
    <Button icon={copyIcon} onClick={press}>
      {t('controls.copyTheData')}
    </Button>
  );
}
