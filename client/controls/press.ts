import { useRef } from 'preact/hooks';
import { navigate } from '../connection/navigation.ts';

const RENDER_MS = 50;

/** Returns a click handler that ignores the rest of a double click, and any repeat while the action is running. */
export function usePress<Args extends unknown[]>(
  action: ((...args: Args) => unknown) | undefined,
): (event: MouseEvent, ...args: Args) => Promise<void> {
  const busy = useRef<Args | undefined>(undefined);
  return async (event, ...args) => {
    if (event.detail > 1 || busy.current?.every((arg, at) => arg === args[at])) {
      event.preventDefault();
      return;
    }
    busy.current = args;
    const restoreFocus = watchFocus();
    try {
      await action?.(...args);
    } finally {
      if (busy.current === args) busy.current = undefined;
      setTimeout(restoreFocus, RENDER_MS);
    }
  };
}

/** Returns a function that moves the focus to the nearest surviving container, if the focused control has gone. */
function watchFocus(): () => void {
  const around: HTMLElement[] = [];
  for (let box = document.activeElement?.parentElement; box; box = box.parentElement) around.push(box);
  return () => {
    const nearest = around.find((box) => box.isConnected && box.matches('li, section, dialog, header, main'));
    if (document.activeElement !== document.body || !nearest) return;
    nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  };
}

/** Makes a held Enter key press a button only once, unless the button is meant to repeat. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  const button = event.target instanceof Element && event.target.closest('button:not([data-repeats])');
  if (event.repeat && event.key === 'Enter' && button) event.preventDefault();
}

export function isInField({ target }: Event): boolean {
  return target instanceof Element && target.closest('input[type=text], textarea, select, dialog') !== null;
}

/** Goes to another page. It resolves only if the user comes back, so the button that led there stays busy. */
export function leaveFor(path: string, how: 'assign' | 'replace' = 'assign'): Promise<void> {
  navigate(path, how);
  return new Promise((resolve) => addEventListener('pageshow', () => resolve(), { once: true }));
}
