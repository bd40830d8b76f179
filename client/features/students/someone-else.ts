import { useEffect } from 'preact/hooks';
import { MAIN } from '../../../shared/protocol/codes.ts';
import { knownToken, replaceToken } from '../../connection/identity.ts';
import { mayHaveChangedHands, noteActivity } from '../../connection/last-active.ts';
import { keepInTab } from '../../connection/memory.ts';
import { showAgain } from '../../connection/navigation.ts';
import { roomPath } from '../../connection/paths.ts';
import { switchProfile } from '../../connection/profile.ts';
import { readMemory } from '../../controls/remembered.ts';
import type { RoomClient } from '../room/room-client.ts';

const CHECK_EVERY_MS = 10_000;

/** Joins the class afresh as a new device. The server is told nothing, so the earlier student's work stays as it is. */
export function becomeSomeoneElse(classCode: string, freshToken?: string): void {
  replaceToken(classCode, freshToken);
  switchProfile();
  noteActivity(classCode);
  keepInTab(roomPath(classCode));
  showAgain();
}

/** Leaves the room if another tab has become someone else, or if this one has lain untouched for long. */
export function useSamePerson(room: RoomClient): void {
  const { classCode, projector } = room;
  const isOutdated = readMemory(() => knownToken(classCode)) !== room.token;
  useEffect(() => void (isOutdated && !projector && showAgain()), [isOutdated]);
  useEffect(() => {
    const check = (): boolean => {
      const { student, you } = room.view.peek();
      const mustAsk = student !== null && !you.host && classCode !== MAIN && mayHaveChangedHands(classCode);
      if (mustAsk) {
        // The connection is closed first, or a device that has just woken would mark its last user present.
        room.close();
        showAgain();
      }
      return mustAsk;
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => check() || noteActivity(classCode), options);
    for (const type of ['visibilitychange', 'online']) addEventListener(type, check, options);
    const timer = setInterval(check, CHECK_EVERY_MS);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, []);
}
