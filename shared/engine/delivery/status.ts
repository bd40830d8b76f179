// The section of the view that says why a room has stopped, or is slow.

import type { Status, Trouble } from '../../protocol/view.ts';
import { message, worded } from '../../text/message.ts';
import type { Room } from '../core/room.ts';
import { broadcast } from '../core/viewer.ts';

export function statusOf(room: Room): Status {
  const { notice, runsVersion, preparation } = room;
  return { notice, trouble: troubleOf(room), runsVersion, ...(preparation?.shown && { preparing: true }) };
}

/** Sends the room's status when it changes in the middle of a command, before anything is committed. */
export function publishStatus(room: Room): void {
  if (!room.state.hasRoom(room.code)) return;
  room.shown.status = statusOf(room);
  broadcast(room.viewers, 'view', { status: room.shown.status });
}

function troubleOf({ fault, state, timer, controls, generation, shown }: Room): Trouble | null {
  if (state.failure) return { kind: 'store', ...worded(state.failure.reason.reason) };
  // The trouble is not over for this room until it has been opened again.
  if (generation !== state.generation && shown.status) return shown.status.trouble;
  if (fault) return { kind: 'fault', ...worded(fault) };
  return timer.slowed && !controls.goal?.fast ? { kind: 'slow', ...worded(message('trouble.slow')) } : null;
}
