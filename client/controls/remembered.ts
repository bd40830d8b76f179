import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { onMemoryChange } from '../connection/memory.ts';

const changes = signal(0);
onMemoryChange(() => {
  changes.value = changes.peek() + 1;
});

/** Returns a signal that reads the browser's memory, and reads it again whenever any tab changes it. */
export function remembered<T>(read: () => T): ReadonlySignal<T> {
  return computed(() => readMemory(read));
}

/** Reads from the browser's memory, and makes the calling component render again when the memory changes. */
export function readMemory<T>(read: () => T): T {
  void changes.value;
  return read();
}
