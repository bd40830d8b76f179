import { useEffect, useRef, useState } from 'preact/hooks';
import type { CommandReply } from '../../shared/protocol/events.ts';
import { Refusal } from '../../shared/refusal.ts';
import { inWords } from '../../shared/text/message.ts';
import { asTyped } from '../../shared/text/wording.ts';
import { showError } from './toasts.tsx';

export interface Draft {
  text: string;
  /** True while the field shows typed text that the room does not have. */
  edited: boolean;
  fault: string | undefined;
  edit(event: Event): void;
  commit(): Promise<void>;
  /** Drops the typed text, and returns whether any was lost. Text that is being sent does not count as lost. */
  discard(): boolean;
}

/**
 * Holds the state of a field that shows the room's value. Typed text stays until it is sent, or until the room's value
 * changes while the field is not focused.
 */
export function useDraft(value: string | number, submit: (text: string) => Promise<CommandReply>): Draft {
  const draft = useRef<{ text: string; field: Element } | undefined>(undefined);
  const sending = useRef(false);
  const [{ fault }, show] = useState<{ fault?: string }>({});
  const set = (typed: typeof draft.current, newFault?: string): void => {
    draft.current = typed;
    show({ fault: newFault });
  };
  useEffect(() => {
    if (draft.current?.field !== document.activeElement) set(undefined);
  }, [value]);
  return {
    text: draft.current?.text ?? (typeof value === 'number' ? asTyped(value) : value),
    edited: draft.current !== undefined,
    fault,
    edit({ currentTarget }): void {
      const field = currentTarget as HTMLInputElement;
      set({ text: field.value, field });
    },
    discard(): boolean {
      if (!sending.current) set(undefined);
      return !sending.current;
    },
    async commit(): Promise<void> {
      const typed = draft.current;
      if (!typed || sending.current) return;
      sending.current = true;
      const answer = await submit(typed.text);
      sending.current = false;
      if (draft.current !== typed) return;
      if (answer.ok) set(undefined);
      // The text stays, to be corrected or resent. Only a bad value marks the field; other refusals are toasts.
      else if (answer.error.code.startsWith('bad-')) set(typed, inWords(answer.error));
      else showError(inWords(answer.error));
    },
  };
}

export function mistake(text = ''): Promise<CommandReply> {
  return Promise.resolve({ ok: false, error: new Refusal('bad-parameter', 'verbatim', { text }).body });
}
