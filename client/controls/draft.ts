import { useRef, useState } from 'preact/hooks';
import type { Answer } from '../../shared/protocol/events.ts';

export interface Draft {
  text: string;
  fault: string | undefined;
  edit(event: Event): void;
  commit(): void;
  discard(): void;
}

/** A field that shows the room's value, except while its user is editing it: nobody else's change overwrites that. */
export function useDraft(value: string | number, submit: (text: string) => Promise<Answer>): Draft {
  const draft = useRef<string | undefined>(undefined);
  const sent = useRef<string | undefined>(undefined);
  const [{ fault }, show] = useState<{ fault?: string }>({});
  const set = (text: string | undefined, newFault?: string): void => {
    draft.current = text;
    sent.current = undefined;
    show({ fault: newFault });
  };
  return {
    text: draft.current ?? String(value),
    fault,
    edit: (event) => set((event.currentTarget as HTMLInputElement).value),
    discard: () => set(undefined),
    async commit(): Promise<void> {
      const text = draft.current;
      if (text === undefined || text === sent.current) return;
      sent.current = text;
      const answer = await submit(text);
      if (draft.current !== text) return;
      // What was typed wrongly stays to be put right; a refusal for any other reason shows the room's value again.
      if (answer.ok) set(undefined);
      else set(answer.error.code.startsWith('bad-') ? text : undefined, answer.error.message);
    },
  };
}

export function mistake(message: string): Promise<Answer> {
  return Promise.resolve({ ok: false, error: { code: 'bad-parameter', message } });
}
