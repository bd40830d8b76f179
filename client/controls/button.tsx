import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useVisit } from '../state/visit.ts';
import { Icon } from './icon.tsx';

export interface ButtonProps {
  children?: ComponentChildren;
  icon?: string;
  /** Its name, where it has no text or the text alone would be ambiguous. */
  label?: string;
  kind?: 'primary' | 'quiet' | 'danger';
  class?: string;
  title?: string;
  disabled?: boolean;
  pressed?: boolean;
  submit?: boolean;
  onClick?(): unknown;
}

export function Button({
  children,
  icon,
  label,
  kind,
  title,
  disabled,
  pressed,
  submit,
  onClick,
  ...rest
}: ButtonProps): VNode {
  return (
    <button
      type={submit ? 'submit' : 'button'}
      class={['button', kind, rest.class, !children && 'bare'].filter(Boolean).join(' ')}
      aria-label={label}
      aria-pressed={pressed}
      title={title ?? (children ? undefined : label)}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon src={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** For what cannot be undone: it asks first, in place. */
export function ConfirmButton({ question, onClick, ...button }: ButtonProps & { question: string }): VNode {
  const [asking, setAsking] = useState(false);
  if (!asking) return <Button {...button} onClick={() => setAsking(true)} />;
  const answer = (yes: boolean): void => {
    setAsking(false);
    if (yes) onClick?.();
  };
  return (
    <div
      class="confirm"
      role="alert"
      ref={(box) => void (box?.contains(document.activeElement) || box?.querySelector('button')?.focus())}
    >
      <p>{question}</p>
      <Button onClick={() => answer(false)}>Cancel</Button>
      <Button kind="danger" onClick={() => answer(true)}>
        Yes, do it
      </Button>
    </div>
  );
}

/** Controls that change the room. They are off, with the reason, while this screen may not steer. */
export function Steering({ children, class: name = 'stack' }: { children: ComponentChildren; class?: string }): VNode {
  const barred = useVisit().barred.value;
  return (
    <fieldset class={`steering ${name}`} disabled={barred !== undefined} title={barred}>
      {children}
    </fieldset>
  );
}
