// Implements "Leave this device": every tab forgets who was here, and goes to a page that joins nothing.

import { SHELVES } from '../../shared/protocol/teacher.ts';
import { unsavedKeyOf } from './collection.ts';
import { TOKEN_KEY } from './identity.ts';
import { forgetInTab, forgetStored, onRemoval, store } from './memory.ts';
import { reopenAt } from './navigation.ts';
import { PUBLIC_PATH, pathTo } from './paths.ts';

export const LEFT = '#left';
/** The key of the lessons that the server does not have yet. */
export const LESSONS_KEY = 'lessons';
/** Lessons and worlds that have not been sent may be the only copy of hours of work, so they stay. */
const KEPT_KEYS = SHELVES.flatMap((shelf) => [shelf, unsavedKeyOf(shelf)]);
const WATCH_MS = 500;

let otherTabs: BroadcastChannel | undefined;

/**
 * Makes this tab leave when another does. The first sign is the removal of the token, which nothing else removes. The
 * channel's message can come later than that, so it serves the tabs whose storage is blocked or full.
 */
export function leaveWithOtherTabs(): void {
  // These handlers leave localStorage alone: a sleeping tab may hear of this only after the next person has joined.
  onRemoval(TOKEN_KEY, leaveInTab);
  try {
    otherTabs = new BroadcastChannel(`wildlife${PUBLIC_PATH} leaving`);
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
  // The token goes first, so that other tabs stop writing before they see anything else go.
  store(TOKEN_KEY, undefined);
  forgetStored(KEPT_KEYS);
  otherTabs?.postMessage('leave');
  leaveInTab();
}

function leaveInTab(): void {
  forgetInTab(KEPT_KEYS);
  reopenAt(pathTo('/') + LEFT);
}
