import copyIcon from 'icon:lucide/copy';
import type { VNode } from 'preact';
import { t } from '../../shared/text/message.ts';
import { Button } from './button.tsx';
import { showError, tell } from './toasts.tsx';

/** Copies from a hidden field. Plain http has no `navigator.clipboard`, and some browsers need a selection. */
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
  const press = (): void => (copy(table()) ? tell(t('controls.dataCopied')) : showError(t('controls.copyFailed')));
  return (
    <Button icon={copyIcon} onClick={press}>
      {t('controls.copyData')}
    </Button>
  );
}
