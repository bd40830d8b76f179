// What this browser remembers. Where storage is blocked, the tab's history entry holds it instead: that outlasts a
// reload, and unlike `window.name` no other site can read it.

import { ALONE, PUBLIC_PATH } from './paths.ts';

/** Two servers under different paths of one site share its storage, but not their rooms. */
const PREFIX = ALONE ? 'wildlife-file.' : PUBLIC_PATH ? `wildlife${PUBLIC_PATH}:` : 'wildlife.';

export const storageBlocked = !succeeds(() => {
  localStorage.setItem(`${PREFIX}probe`, 'probe');
  localStorage.removeItem(`${PREFIX}probe`);
});

const inTab = new Map<string, string | undefined>(storageBlocked ? inherited() : []);
let forgotten = false;
if (storageBlocked) keepInTab();

export function recall(key: string): string | undefined {
  if (inTab.has(key)) return inTab.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  if (forgotten) return;
  const store = (): void =>
    value === undefined ? localStorage.removeItem(PREFIX + key) : localStorage.setItem(PREFIX + key, value);
  if (!storageBlocked && succeeds(store)) {
    inTab.delete(key);
    return;
  }
  inTab.set(key, value);
  keepInTab();
}

/** Undefined if there is none, or if what is there is not JSON. */
export function recallJson<T>(key: string): T | undefined {
  try {
    return JSON.parse(recall(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Writes what only this tab remembers into its history entry, and may give that entry another address. */
export function keepInTab(path?: string): void {
  history.replaceState(storageBlocked ? { [PREFIX]: [...inTab] } : null, '', path);
}

/** Nothing is remembered after this, so that a page which is closing cannot put anything back. */
export function forgetInTab(): void {
  forgotten = true;
  inTab.clear();
  keepInTab();
}

export function forgetStored(): void {
  succeeds(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  });
}

/** From before a reload, or else from the tab that opened this one. Reading another site's tab throws. */
function inherited(): [string, string | undefined][] {
  try {
    return history.state?.[PREFIX] ?? window.opener?.history.state?.[PREFIX] ?? [];
  } catch {
    return [];
  }
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
