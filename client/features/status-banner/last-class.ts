// The Back button takes a student who joined from the home page to the open room, which looks much like their class.

import { signal } from '@preact/signals';
import { MAIN } from '../../../shared/protocol/codes.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import { isPreview } from '../lessons/preview.ts';
import type { RoomClient } from '../room/room-client.ts';

const OFFERED_MS = 15 * 60_000;

const dismissed = signal(false);

export function noteClassOnLeaving(room: RoomClient, options: AddEventListenerOptions): void {
  const note = (): void => {
    if (room.classCode !== MAIN && !room.view.value.you.host && !isPreview(room))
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

/** Forgets the class that was just left if it has since been deleted, or would not let this student back in. */
export function checkLastClass(room: RoomClient): void {
  const code = classJustLeft(room);
  if (code) requestOfRoom(code, 'about').catch((error: Refusal) => error.code !== 'offline' && forgetLastClass());
}

export function forgetLastClass(): void {
  remember('lastClass', undefined);
  dismissed.value = true;
}
