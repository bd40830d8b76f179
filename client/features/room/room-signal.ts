import { type Signal, signal } from '@preact/signals';

const resets: (() => void)[] = [];

/**
 * Makes a signal that outlasts its panel but is reset on leaving the room. A served page reloads for each room, but the
 * single file does not.
 */
export function roomSignal<T>(initial: () => T, onLeave?: (last: T) => void): Signal<T> {
  const state = signal(initial());
  resets.push(() => {
    onLeave?.(state.peek());
    state.value = initial();
  });
  return state;
}

export function resetRoomSignals(): void {
  for (const reset of resets) reset();
}
