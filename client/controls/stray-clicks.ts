// A control acts only on a press that began on it. A browser aims a touch's `click` at whatever is under the finger once
// it has lifted, and by then the same touch, or news from the room, may have put something else there.

const CONTROLS = 'button, a, summary, label, input, select, textarea, [role=button], [role=switch]';
/** A click that comes this long after the last press ended is not part of it, as a screen reader's is not. */
const CLICK_WITHIN_MS = 1000;

interface Press {
  /** The element that it began on, and those around that. */
  path: EventTarget[];
  words: string | undefined;
  endedAt?: number;
}

export function ignoreStrayClicks(): void {
  let press: Press | undefined;
  const begin = (event: PointerEvent): void => {
    press = { path: event.composedPath(), words: wordsOfButton(event.target as Element) };
  };
  const end = ({ type, timeStamp }: PointerEvent): void => {
    press = press && type === 'pointerup' ? { ...press, endedAt: timeStamp } : undefined;
  };
  const check = (event: MouseEvent): void => {
    // A click that a key or a script makes has no count.
    if (!press || event.detail === 0) return;
    if (isStray(event, press)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.type === 'click') press = undefined;
  };
  addEventListener('pointerdown', begin, true);
  addEventListener('pointerup', end, true);
  addEventListener('pointercancel', end, true);
  // A touch's `mousedown` is as late as its `click`, and would focus a field or open a menu.
  addEventListener('mousedown', check, true);
  addEventListener('click', check, true);
}

function isStray(event: MouseEvent, { path, words, endedAt = event.timeStamp }: Press): boolean {
  if (event.timeStamp - endedAt > CLICK_WITHIN_MS) return false;
  const target = event.target as Element;
  return !path.includes(target.closest(CONTROLS) ?? target) || wordsOfButton(target) !== words;
}

/** One element can become another button, as Lock becomes Unlock. A number that changes does not make it one. */
function wordsOfButton(element: Element): string | undefined {
  return element.closest('.button')?.textContent?.replace(/\P{L}/gu, '');
}
