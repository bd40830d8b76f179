import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { onMemoryChange } from '../connection/memory.ts';

const changes = signal(0);
onMemoryChange(() => {
  changes.value = changes.peek() + 1;
});

/** Something read from the browser's memory, which is read again whenever any tab changes that. */
export function remembered<T>(read: () => T): ReadonlySignal<T> {
  return computed(() => readMemory(read));
}

/** Reads from the browser's memory, and has the component that is rendering do so again when that changes. */
export function readMemory<T>(read: () => T): T {
  void changes.value;
  return read();
}
