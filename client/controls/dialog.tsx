import close from 'icon:lucide/x';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../shared/text/message.ts';
import { Button } from './button.tsx';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: DialogProps): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // The oldest browsers do not honour `autofocus` in a dialog.
    shown?.querySelector<HTMLElement>('[data-autofocus=true]')?.focus();
    // Closing the dialog gives the focus back to whatever opened it.
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={dialog} class={wide ? 'card wide' : 'card'} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon={close} label={t('common.close')} onClick={onClose} />
      </div>
      <div class="sections">{children}</div>
    </dialog>
  );
}
