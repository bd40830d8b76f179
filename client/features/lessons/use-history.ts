import { useRef } from 'preact/hooks';

const MOST_KEPT = 200;

interface History<Value> {
  change(value: Value): void;
  /** Call this in the capture phase of each input event, so that typing can be told from other changes. */
  noteInput(event: Event): void;
  undo?(): void;
  redo?(): void;
}

/** Gives a value Undo and Redo. All that is typed in one field, without leaving it, is one change. */
export function useHistory<Value>(present: Value, set: (value: Value) => void): History<Value> {
  const { current: history } = useRef({
    past: [] as Value[],
    future: [] as Value[],
    field: null as EventTarget | null,
    typingIn: null as EventTarget | null,
  });
  const travel = (from: Value[], to: Value[]): (() => void) | undefined =>
    from.length === 0
      ? undefined
      : () => {
          to.push(present);
          history.field = null;
          set(from.pop() as Value);
        };
  return {
    undo: travel(history.past, history.future),
    redo: travel(history.future, history.past),
    noteInput({ target }) {
      history.typingIn = target instanceof Element && target.matches('textarea, input[type=text]') ? target : null;
      setTimeout(() => {
        history.typingIn = null;
      });
    },
    change(value) {
      if (!history.typingIn || history.typingIn !== history.field)
        history.past = [...history.past, present].slice(-MOST_KEPT);
      history.field = history.typingIn;
      history.typingIn = null;
      history.future = [];
      set(value);
    },
  };
}
