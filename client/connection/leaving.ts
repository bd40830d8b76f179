// Implements "Leave this device": every tab forgets who was here, and goes to a page that joins nothing.

import { SHELVES } from '../../shared/protocol/teacher.ts';
import { unsavedKeyOf } from './collection.ts';
import { forgetInTab, forgetStored } from './memory.ts';
import { reopenAt } from './navigation.ts';
import { PUBLIC_PATH, pathTo } from './paths.ts';

export const LEFT = '#left';
/** The key of the lessons that the server does not have yet. */
export const LESSONS_KEY = 'lessons';
/** Lessons and worlds that have not been sent may be the only copy of hours of work, so they stay. */
const KEPT_KEYS = SHELVES.flatMap((shelf) => [shelf, unsavedKeyOf(shelf)]);
const WATCH_MS = 500;

let otherTabs: BroadcastChannel | undefined;

export function leaveWithOtherTabs(): void {
  try {
    otherTabs = new BroadcastChannel(`wildlife${PUBLIC_PATH} leaving`);
    // The handler leaves localStorage alone: a sleeping tab may hear this only after the next person has joined.
    otherTabs.onmessage = leaveInTab;
  } catch {
    // Firefox blocks the channel along with storage. A tab can still poll the opener that it took its memory from.
    if (!openerHasLeft()) setInterval(() => openerHasLeft() && leaveInTab(), WATCH_MS);
  }
}

function openerHasLeft(): boolean {
  try {
    return window.opener?.location.hash === LEFT;
  } catch {
    return false;
  }
}

export function leaveDevice(): void {
  forgetStored(KEPT_KEYS);
  otherTabs?.postMessage('leave');
  leaveInTab();
}

function leaveInTab(): void {
  forgetInTab(KEPT_KEYS);
  reopenAt(pathTo('/') + LEFT);
}
