import { Refusal } from '../../../refusal.ts';
import type { Room } from '../../core/room.ts';
import { publishStatus } from '../../delivery/status.ts';

/** Screens are told of a preparation once it has taken this long. */
const NOTICEABLE_MS = 300;

/**
 * Runs the slow part of a lesson command, where screens can see it and `cancelStep` can end it. The job must call
 * `onSlice` after each slice of its work.
 */
export async function runCancellably<T>(room: Room, job: (onSlice: () => void) => Promise<T>): Promise<T> {
  const { clock } = room.state.env;
  const preparation = { shown: false, cancelled: false };
  const started = clock.now();
  room.preparation = preparation;
  try {
    return await job(() => {
      if (preparation.cancelled) throw new Refusal('stale', 'refused.stepCancelled');
      if (preparation.shown || clock.now() - started < NOTICEABLE_MS) return;
      preparation.shown = true;
      publishStatus(room);
    });
  } finally {
    room.preparation = undefined;
    if (preparation.shown) publishStatus(room);
  }
}
