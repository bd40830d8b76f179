import { signal } from '@preact/signals';

type Shelf = 'worlds' | 'lessons';

const shelf = signal<Shelf | undefined>(undefined);

/** Which part of the gallery is open on this screen, if any. */
export const gallery = {
  shelf,
  open(which: Shelf): void {
    shelf.value = which;
  },
  close(): void {
    shelf.value = undefined;
  },
};
