import { type Signal, signal } from '@preact/signals';

const resets: (() => void)[] = [];

/** State that outlasts its panel but not its room. A served page loads again for each room, but the single file does not. */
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
