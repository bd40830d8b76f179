// Holds the state for reading the chart. It is local to this screen, and sends nothing.

import { computed } from '@preact/signals';
import type { Model } from '../../../shared/models/model.ts';
import { roomSignal } from './room-signal.ts';

/** The tick under the mouse, and the one that was tapped, dragged to or reached by keyboard. */
export const hoveredTick = roomSignal<number | undefined>(() => undefined);
export const heldTick = roomSignal<number | undefined>(() => undefined);
export const readTick = computed(() => hoveredTick.value ?? heldTick.value);

/** The series that the user has toggled. Most start on the chart, and minor ones start off it. */
const toggledSeries = roomSignal<readonly string[]>(() => []);

export function toggleSeries(id: string): void {
  const toggled = toggledSeries.value;
  toggledSeries.value = toggled.includes(id) ? toggled.filter((other) => other !== id) : [...toggled, id];
}

export function stopReading(): void {
  hoveredTick.value = undefined;
  heldTick.value = undefined;
}

/** Lists the series that are not drawn. A minor one is hidden until it is toggled. */
export const hiddenIn = ({ series }: Model): string[] =>
  series.filter(({ id, isMinor = false }) => toggledSeries.value.includes(id) !== isMinor).map(({ id }) => id);

export function setHidden({ series }: Model, hidden: readonly string[]): void {
  toggledSeries.value = series.filter(({ id, isMinor = false }) => hidden.includes(id) !== isMinor).map(({ id }) => id);
}
