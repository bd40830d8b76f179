import { useRef } from 'preact/hooks';

/** A finger must go this far sideways, and further than it goes up or down, before it is dragging and not scrolling. */
const DRAG_PIXELS = 10;

interface Gesture {
  /** Called with the pointer's position as a drag moves. */
  move(clientX: number): void;
  /** Called with the position of a tap, or of the end of a drag. */
  end(clientX: number): void;
  cancel(): void;
}

type Handlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
> & {
  onClick(event: MouseEvent): void;
};

/**
 * Tells a tap or a sideways drag from a scroll, and from a press that began somewhere else. Its element needs
 * `touch-action: pan-y pinch-zoom`. Taps come from the browser's `click`, which does not fire for a touch that stops a
 * scroll.
 */
export function useGesture({ move, end, cancel }: Gesture): Handlers {
  const press = useRef<{ from: PointerEvent; dragging: boolean; over?: true } | undefined>(undefined);
  const abandon = (): void => {
    if (press.current?.dragging && !press.current.over) cancel();
    press.current = undefined;
  };
  return {
    onPointerDown(event) {
      abandon();
      if (event.isPrimary && event.button === 0) press.current = { from: event, dragging: false };
    },
    onPointerMove(event) {
      const now = press.current;
      if (!now || now.over || now.from.pointerId !== event.pointerId || event.buttons === 0) return;
      const across = Math.abs(event.clientX - now.from.clientX);
      const sideways = across >= DRAG_PIXELS && across > 2 * Math.abs(event.clientY - now.from.clientY);
      if (!now.dragging && (sideways || event.pointerType === 'mouse')) {
        now.dragging = true;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
      }
      if (now.dragging) move(event.clientX);
    },
    onPointerUp(event) {
      if (!press.current || press.current.over) return;
      press.current.over = true;
      if (press.current.dragging) end(event.clientX);
    },
    onPointerCancel: abandon,
    onClick(event) {
      if (press.current && !press.current.dragging) end(event.clientX);
      press.current = undefined;
    },
  };
}
