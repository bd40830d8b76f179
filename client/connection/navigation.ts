// Navigates between the page's addresses without losing what only this tab remembers.

import { keepInTab, needsThisTab } from './memory.ts';
import { pathTo, SINGLE_FILE } from './paths.ts';

export function navigate(path: string, how: 'assign' | 'replace' = 'assign'): void {
  if (SINGLE_FILE) {
    // The single file must not reload, since its worker may hold the only copy of the work.
    history[how === 'assign' ? 'pushState' : 'replaceState'](history.state, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  } else if (needsThisTab()) reopenAt(path);
  else location[how](path);
}

/** Loads `path` in the current history entry, so that the entry's state is kept. */
export function reopenAt(path: string): void {
  keepInTab(path);
  location.reload();
}

/** Makes every link to a room take this tab's memory along, when that may be the only copy. */
export function carryMemoryOverLinks(): void {
  addEventListener('click', (event) => {
    if (!needsThisTab() && !SINGLE_FILE) return;
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const path = link?.getAttribute('href') ?? '';
    if (!link || !(path === pathTo('/') || path === pathTo('/teacher') || path.startsWith(pathTo('/r/')))) return;
    event.preventDefault();
    // A new tab reads the memory from its opener, so no key is ever in its address.
    if (link.target === '_blank' || event.ctrlKey || event.metaKey || event.shiftKey) window.open(path);
    else navigate(path);
  });
}

/** Shows this address afresh, as after this browser has become someone else. */
export function showAgain(): void {
  if (SINGLE_FILE) dispatchEvent(new PopStateEvent('popstate'));
  else location.reload();
}
