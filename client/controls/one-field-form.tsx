import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Fault } from './fields.tsx';

interface OneFieldFormProps {
  label: string;
  /** The text of the button. */
  action: string;
  initial?: string;
  longest?: number;
  focused?: boolean;
  /** Set for a code, so that a phone offers capitals and corrects nothing. */
  isCode?: boolean;
  /** Resolves to the reason that the text was not taken, if it was not. */
  onSubmit(typed: string): Promise<string | undefined> | string | undefined;
}

/** A field with a button beside it. It sends once, however often it is pressed meanwhile. */
export function OneFieldForm({
  label,
  action,
  initial = '',
  longest,
  focused,
  isCode,
  onSubmit,
}: OneFieldFormProps): VNode {
  const id = useId();
  const [typed, setTyped] = useState(initial);
  const [fault, setFault] = useState<string | undefined>(undefined);
  const busy = useRef(false);
  useLayoutEffect(() => void (focused && document.getElementById(id)?.focus()), []);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!typed.trim()) return document.getElementById(id)?.focus();
    if (busy.current) return;
    busy.current = true;
    setFault(await onSubmit(typed.trim()));
    busy.current = false;
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="row tight">
        <input
          id={id}
          type="text"
          class="grow"
          dir="auto"
          autoCapitalize={isCode ? 'characters' : 'words'}
          data-autofocus={focused}
          autoComplete="off"
          spellcheck={false}
          maxLength={longest}
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setFault(undefined);
          }}
        />
        <Button submit kind="primary">
          {action}
        </Button>
      </div>
      <Fault text={fault} />
    </form>
  );
}
