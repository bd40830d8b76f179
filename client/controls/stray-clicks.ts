// A control acts only on a press that began on it. A browser aims a touch's `click` at whatever is under the finger
// once it has lifted, and by then the same touch, or news from the room, may have put something else there.

const CONTROLS = 'button, a, summary, label, input, select, textarea, [role=button], [role=switch]';
/** A click this long after the last press ended, such as one from a screen reader, is not part of that press. */
const CLICK_WITHIN_MS = 1000;

interface Press {
  /** The element that the press began on, and its ancestors. */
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
    // A click made by a key or a script has a `detail` of 0.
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

/** Returns a button's letters, to detect it becoming another, as Lock becomes Unlock. Changing numbers are ignored. */
function wordsOfButton(element: Element): string | undefined {
  return element.closest('.button')?.textContent?.replace(/\P{L}/gu, '');
}
