// The Back button takes a student who joined from the home page to the open room, which looks much like their class.

import { signal } from '@preact/signals';
import { MAIN } from '../../../shared/protocol/codes.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import type { RoomClient } from '../room/room-client.ts';

const OFFERED_MS = 15 * 60_000;

const dismissed = signal(false);

export function noteClassOnLeaving(room: RoomClient, options: AddEventListenerOptions): void {
  const note = (): void => {
    if (room.classCode !== MAIN && !room.view.value.you.host)
      remember('lastClass', JSON.stringify({ code: room.classCode, at: Date.now() }));
  };
  addEventListener('pagehide', note, options);
}

/** Returns the class that this student has just left, if they are now in the open room. */
export function classJustLeft({ code, projector }: RoomClient): string | undefined {
  if (code !== MAIN || projector || dismissed.value) return undefined;
  const last = recallJson<{ code: string; at: number }>('lastClass');
  return last && Date.now() - last.at < OFFERED_MS ? last.code : undefined;
}

export function forgetLastClass(): void {
  remember('lastClass', undefined);
  dismissed.value = true;
}
