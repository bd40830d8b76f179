// The browser's persistent memory. When localStorage is blocked or full, values go in the tab's history entry instead:
// that outlasts a reload, and unlike `window.name` no other site can read it.

import { PUBLIC_PATH, SINGLE_FILE } from './paths.ts';

/** Two servers under different paths of one site share its storage, but not their rooms. */
const PREFIX = SINGLE_FILE ? 'wildlife-file.' : PUBLIC_PATH ? `wildlife${PUBLIC_PATH}:` : 'wildlife.';

/** Whether localStorage is blocked. Full storage is not blocked: it can be read, and may take more later. */
export const storageBlocked = !succeeds(() => {
  if (localStorage.length > 0) return;
  localStorage.setItem(`${PREFIX}probe`, 'probe');
  localStorage.removeItem(`${PREFIX}probe`);
});

const inTab = new Map(inherited());
const listeners: (() => void)[] = [];
const removalListeners = new Map<string | null, () => void>();
let forgotten = false;
if (needsThisTab()) keepInTab();
addEventListener('storage', ({ key, newValue }) => {
  if (newValue === null) removalListeners.get(key)?.();
  for (const listener of listeners) listener();
});

export function recall(key: string): string | undefined {
  if (inTab.has(key)) return inTab.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  if (!store(key, value)) rememberInTab(key, value);
}

/** Writes to localStorage with no fallback to the tab, and returns whether that succeeded. */
export function store(key: string, value: string | undefined): boolean {
  const write = (): void =>
    value === undefined ? localStorage.removeItem(PREFIX + key) : localStorage.setItem(PREFIX + key, value);
  if (forgotten || !succeeds(write)) return false;
  rememberInTab(key, undefined);
  return true;
}

export function rememberInTab(key: string, value: string | undefined): void {
  if (forgotten) return;
  const changed = inTab.get(key) !== value;
  if (value === undefined) inTab.delete(key);
  else inTab.set(key, value);
  // Browsers limit how often a history entry may change. If this write fails, the next one writes everything again.
  if (changed) succeeds(keepInTab);
  for (const listener of listeners) listener();
}

/** Calls `listener` whenever this tab or another changes the memory. */
export function onMemoryChange(listener: () => void): void {
  listeners.push(listener);
}

/** Calls `listener` when another tab removes `key`, before any listener that was given to `onMemoryChange`. */
export function onRemoval(key: string, listener: () => void): void {
  removalListeners.set(PREFIX + key, listener);
}

/** Whether the value under `key` would be lost if the tab closed. */
export function isOnlyInTab(key: string): boolean {
  return storageBlocked || inTab.has(key);
}

/** Whether the next page must be handed this tab's memory. */
export function needsThisTab(): boolean {
  return storageBlocked || inTab.size > 0;
}

/** Returns the parsed value under `key`, or undefined if it is missing or is not JSON. */
export function recallJson<T>(key: string): T | undefined {
  try {
    return JSON.parse(recall(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Writes what only this tab remembers into its history entry, and may give that entry another address. */
export function keepInTab(path?: string): void {
  history.replaceState(needsThisTab() ? { [PREFIX]: [...inTab] } : null, '', path);
}

/** Takes the `#fragment` out of the address, and out of the browser's history. */
export function clearFragment(): void {
  keepInTab(location.pathname + location.search);
}

/** Clears this tab's memory and blocks later writes, so that a closing page cannot put anything back. */
export function forgetInTab(except: string[]): void {
  forgotten = true;
  for (const key of inTab.keys()) if (!except.includes(key)) inTab.delete(key);
  keepInTab();
}

export function forgetStored(except: string[]): void {
  succeeds(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX) && !except.includes(key.slice(PREFIX.length))) localStorage.removeItem(key);
  });
}

/** Returns the tab memory from before a reload, or else the opener's. Reading another site's tab throws. */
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
