import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../shared/text/message.ts';
import { Icon } from './icon.tsx';
import { usePress } from './press.ts';

export interface ButtonProps {
  children?: ComponentChildren;
  icon?: string;
  /** The accessible name, for a button that has no text or whose text alone would be ambiguous. */
  label?: string;
  kind?: 'primary' | 'quiet' | 'danger';
  class?: string;
  id?: string;
  title?: string;
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  submit?: boolean;
  /** Allows rapid repeated presses, for a button such as Step. */
  repeats?: boolean;
  onClick?(): unknown;
}

export function Button({ children, icon, label, kind, title, submit, repeats, onClick, ...rest }: ButtonProps): VNode {
  const once = usePress(onClick);
  return (
    <button
      type={submit ? 'submit' : 'button'}
      id={rest.id}
      class={['button', kind, rest.class, !children && 'bare'].filter(Boolean).join(' ')}
      aria-label={label}
      aria-pressed={rest.pressed}
      aria-expanded={rest.expanded}
      title={title ?? (children ? undefined : label)}
      disabled={rest.disabled}
      data-repeats={repeats}
      onClick={repeats ? onClick : (event) => once(event)}
    >
      {icon && <Icon src={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** A button that asks for confirmation in place, for actions that cannot be undone. */
export function ConfirmButton({ question, onClick, ...button }: ButtonProps & { question: string }): VNode {
  const id = useId();
  const [state, setState] = useState<'asking' | 'answered' | undefined>(undefined);
  useLayoutEffect(() => {
    const focused = state && document.getElementById(id);
    focused?.focus();
    // Scroll the whole question into view, and not only the focused button.
    focused?.closest('.confirm')?.scrollIntoView({ block: 'nearest' });
  }, [state]);
  if (state !== 'asking') return <Button {...button} id={id} onClick={() => setState('asking')} />;
  const answer = (yes: boolean): void => {
    setState('answered');
    if (yes) onClick?.();
  };
  return (
    <div class="confirm" role="alert">
      <p>{question}</p>
      <Button id={id} onClick={() => answer(false)}>
        {t('common.cancel')}
      </Button>
      <Button kind="danger" onClick={() => answer(true)}>
        {t('controls.confirm')}
      </Button>
    </div>
  );
}
