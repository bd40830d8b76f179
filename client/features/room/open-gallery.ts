import { roomSignal } from './room-signal.ts';

type Shelf = 'worlds' | 'lessons';

const shelf = roomSignal<Shelf | undefined>(() => undefined);

/** Tracks which part of the gallery is open on this screen, if any. */
export const gallery = {
  shelf,
  open(which: Shelf): void {
    shelf.value = which;
  },
  close(): void {
    shelf.value = undefined;
  },
};
