import { roomSignal } from './room-signal.ts';

/** Whether this screen outlines the animals that can hide. It is not remembered, or it would spoil the next class's hunt. */
export const outlinesAll = roomSignal(() => false);

export function setOutlinesAll(on: boolean): void {
  outlinesAll.value = on;
}
