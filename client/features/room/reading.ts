// Holds the state for reading the chart. It is local to this screen, and sends nothing.

import { computed } from '@preact/signals';
import { roomSignal } from './room-signal.ts';

/** The tick under the mouse, and the one that was tapped, dragged to or reached by keyboard. */
export const hoveredTick = roomSignal<number | undefined>(() => undefined);
export const heldTick = roomSignal<number | undefined>(() => undefined);
export const readTick = computed(() => hoveredTick.value ?? heldTick.value);

/** The species left off the chart. */
export const hiddenSpecies = roomSignal<readonly string[]>(() => []);

export function toggleSpecies(id: string): void {
  const hidden = hiddenSpecies.value;
  hiddenSpecies.value = hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id];
}

export function stopReading(): void {
  hoveredTick.value = undefined;
  heldTick.value = undefined;
}
