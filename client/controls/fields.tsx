import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Draft } from './draft.ts';

interface DraftInputProps {
  draft: Draft;
  id?: string;
  label?: string;
  describedBy?: string;
  numeric?: boolean;
  /** Leaving the field does not send it. */
  explicit?: boolean;
  placeholder?: string;
  maxLength?: number;
  disabled?: boolean;
}

/** Sends on Enter or on leaving the field. Escape goes back to the room's value. */
export function DraftInput({ draft, label, describedBy, numeric, explicit, ...rest }: DraftInputProps): VNode {
  return (
    <input
      {...rest}
      type="text"
      class={numeric ? 'number' : undefined}
      inputMode={numeric ? 'numeric' : undefined}
      autoComplete="off"
      aria-label={label}
      aria-describedby={describedBy}
      aria-invalid={draft.fault !== undefined}
      value={draft.text}
      onInput={draft.edit}
      onBlur={explicit ? undefined : draft.commit}
      onKeyDown={({ key }) => (key === 'Enter' ? draft.commit() : key === 'Escape' && draft.discard())}
    />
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

export function Switch({
  on,
  onChange,
  children,
}: {
  on: boolean;
  onChange(on: boolean): unknown;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{children}</span>
    </label>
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
  return (
    <fieldset class="choices" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChoose(choice.value)}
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
