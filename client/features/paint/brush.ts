import { signal } from '@preact/signals';
import type { RoomClient } from '../room/room-client.ts';
/** A species, or null for the eraser. There is none until one is chosen, so that opening Paint paints nothing. */
export const brush = signal<string | null | undefined>(undefined);

export function brushInHand(room: RoomClient): string | null | undefined {
  const chosen = brush.value;
  const exists = chosen === null || room.model.value.species.some(({ id }) => id === chosen);
  return exists && !room.whyNot('paint') ? chosen : undefined;
}
