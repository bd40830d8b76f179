// Going from one of the page's addresses to another, without losing what only this tab remembers.

import { keepInTab, needsThisTab } from './memory.ts';
import { pathTo, SINGLE_FILE } from './paths.ts';

export function navigate(path: string, how: 'assign' | 'replace' = 'assign'): void {
  if (SINGLE_FILE) {
    // Without loading the page again, since its worker may be all that holds the work.
    history[how === 'assign' ? 'pushState' : 'replaceState'](history.state, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  } else if (needsThisTab()) reopenAt(path);
  else location[how](path);
}

/** Loads a page in this same history entry, which keeps its state. */
export function reopenAt(path: string): void {
  keepInTab(path);
  location.reload();
}

/** Makes every link to a room take this tab's memory along, where that may be all that there is. */
export function carryMemoryOverLinks(): void {
  addEventListener('click', (event) => {
    if (!needsThisTab() && !SINGLE_FILE) return;
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const path = link?.getAttribute('href') ?? '';
    if (!link || !(path === pathTo('/') || path.startsWith(pathTo('/r/')))) return;
    event.preventDefault();
    // A new tab reads it from its opener, so no key is ever in its address.
    if (link.target === '_blank' || event.ctrlKey || event.metaKey || event.shiftKey) window.open(path);
    else navigate(path);
  });
}
