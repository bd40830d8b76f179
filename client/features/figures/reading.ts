// Reading the chart. It is this screen's alone, and sends nothing.
import { computed, signal } from '@preact/signals';

/** The tick under the mouse, and the one that was tapped, dragged to or reached by keyboard. */
export const hoveredTick = signal<number | undefined>(undefined);
export const heldTick = signal<number | undefined>(undefined);
export const readTick = computed(() => hoveredTick.value ?? heldTick.value);

/** The species left off the chart. */
export const hiddenSpecies = signal<readonly string[]>([]);

export function stopReading(): void {
  hoveredTick.value = undefined;
  heldTick.value = undefined;
}
