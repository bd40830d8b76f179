import { useEffect, useRef, useState } from 'preact/hooks';
import type { CommandReply } from '../../shared/protocol/events.ts';
import { Refusal } from '../../shared/refusal.ts';
import { inWords } from '../../shared/text/message.ts';
import { asTyped } from '../../shared/text/wording.ts';
import { complain } from './toasts.tsx';
export interface Draft {
  text: string;
  /** True while it shows what its user typed, which the room does not have. */
  edited: boolean;
  fault: string | undefined;
  edit(event: Event): void;
  commit(): Promise<void>;
  /** Says whether anything was lost, which is not so while it is being sent. */
  discard(): boolean;
}

/** A field that shows the room's value. What is typed stays until it is sent, or the room's value changes while its user is elsewhere. */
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
      // What was typed stays, to be put right or sent again. A refusal that is about the moment passes with it.
      else if (answer.error.code.startsWith('bad-')) set(typed, inWords(answer.error));
      else complain(inWords(answer.error));
    },
  };
}

export function mistake(text = ''): Promise<CommandReply> {
  return Promise.resolve({ ok: false, error: new Refusal('bad-parameter', 'verbatim', { text }).body });
}
