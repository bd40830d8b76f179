import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../shared/text/message.ts';
import { Button } from './button.tsx';
import type { Draft } from './draft.ts';
import { usePress } from './press.ts';
import { tell } from './toasts.tsx';

interface DraftInputProps {
  draft: Draft;
  id?: string;
  label?: string;
  describedBy?: string;
  /** The keyboard that a phone shows, if the field holds a number. */
  numeric?: 'numeric' | 'decimal';
  /** Focuses the field as it appears, so that the first key lands in it. */
  focused?: boolean;
  /** Sends the text when the field is left, where it would otherwise be discarded. */
  setsOnLeaving?: boolean;
  /** The label of the send button, if sending does more than set the value. */
  action?: string;
  placeholder?: string;
  maxLength?: number;
}

/**
 * A text field that sends on Enter, or by the button that appears once it is edited. Leaving the field or pressing
 * Escape sends nothing, and restores the room's value.
 */
export function DraftInput({
  draft,
  label,
  describedBy,
  numeric,
  focused,
  setsOnLeaving,
  action = t('controls.set'),
  ...rest
}: DraftInputProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!focused) return;
    input.current?.focus();
    input.current?.select();
  }, []);
  // Leaving is not detected by `blur`, which also fires when a phone's keyboard is put away.
  useLayoutEffect(() => {
    if (!draft.edited) return undefined;
    const listening = new AbortController();
    const leave = ({ target }: Event): void => {
      const inside =
        target instanceof Element && (input.current?.parentElement?.contains(target) || target.matches('.scrolls'));
      if (!inside && setsOnLeaving) void draft.commit();
      else if (!inside && draft.discard()) tell(t('controls.valueNotApplied', { action }));
    };
    for (const type of ['click', 'focusin']) addEventListener(type, leave, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [draft.edited]);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') void draft.commit();
    if (event.key === 'Escape') draft.discard();
  };
  return (
    <div class="row tight">
      <input
        {...rest}
        ref={input}
        type="text"
        class={numeric ? 'number' : 'grow'}
        inputMode={numeric}
        autoComplete="off"
        aria-label={label}
        aria-describedby={describedBy}
        aria-invalid={draft.fault !== undefined}
        data-edited={draft.edited}
        value={draft.text}
        onInput={draft.edit}
        onKeyDown={onKeyDown}
      />
      {draft.edited && (
        <Button kind="primary" onClick={draft.commit}>
          {action}
        </Button>
      )}
    </div>
  );
}

export function Fault({ text }: { text: string | undefined }): VNode | null {
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => void shown.current?.scrollIntoView({ block: 'nearest' }), [text]);
  return text ? (
    <p ref={shown} class="fault" role="alert">
      {text}
    </p>
  ) : null;
}

interface SwitchProps {
  on: boolean;
  label?: string;
  onChange(on: boolean): unknown;
  children: ComponentChildren;
}

/** A controlled switch: it always shows `on`, and a press only asks for the change. */
export function Switch({ on, label, onChange, children }: SwitchProps): VNode {
  const press = usePress(() => onChange(!on));
  return (
    <button
      type="button"
      role="switch"
      class="switch"
      aria-checked={on}
      aria-label={label}
      onClick={(event) => press(event)}
    >
      {children}
    </button>
  );
}

interface ChoicesProps<Value> {
  label: string;
  value: Value | undefined;
  choices: readonly { value: Value; label: ComponentChildren }[];
  onChoose(value: Value): unknown;
}

/** A row of buttons, one of them pressed. Not radio buttons, since arrowing through those would choose each in turn. */
export function Choices<Value>({ label, value, choices, onChoose }: ChoicesProps<Value>): VNode {
  const press = usePress(onChoose);
  return (
    <fieldset class="choices" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={(event) => press(event, choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </fieldset>
  );
}

export function Section({ title, children }: { title: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <section class="stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}
