import { signal } from '@preact/signals';
import { isShadeBrush } from '../../../shared/models/genes.ts';
import { GROUNDS } from '../../../shared/models/scene.ts';
import type { RoomClient } from './room-client.ts';

/** The brush: a species, a ground, or null for the eraser. It starts undefined, so opening Paint paints nothing. */
export const brush = signal<string | null | undefined>(undefined);

/** Returns the chosen brush, unless this world lacks it or this screen may not paint just now. */
export function activeBrush(room: RoomClient): string | null | undefined {
  const chosen = brush.value;
  const { species, paintsGround, paintsShade } = room.model.value;
  const exists =
    chosen === null ||
    (paintsShade && isShadeBrush(chosen)) ||
    species.some(({ id }) => id === chosen) ||
    (paintsGround && GROUNDS.some((ground) => ground === chosen));
  return exists && !room.whyNot('paint') ? chosen : undefined;
}
