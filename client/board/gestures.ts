import type { Camera } from './camera.ts';
import type { Point } from './choreography.ts';

/** A press pans only once it has moved this far, so that a tap leaves the board where it is. */
const DRAG_PIXELS = 5;
/** The wheel doubles the zoom in this many pixels. A trackpad's pinch comes as a wheel with Ctrl, in smaller steps. */
const [WHEEL_PIXELS, PINCH_PIXELS, LINE_PIXELS] = [450, 100, 20];

/** Zooms and pans by wheel, drag and pinch. The style sheet decides which touches scroll the page instead. */
export function listenForGestures(canvas: HTMLCanvasElement, camera: Camera, onMove: () => void): void {
  const pointers = new Map<number, Point>();
  let moving = false;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

  canvas.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) pointers.clear();
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    moving = pointers.size > 1;
  });
  canvas.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (!moving && distance(from, to) < DRAG_PIXELS)) return;
    moving = true;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other && !camera.drags) return;
    camera.panBy({ x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size });
    if (other)
      camera.zoomBy(distance(to, other) / distance(from, other) || 1, {
        x: (to.x + other.x) / 2,
        y: (to.y + other.y) / 2,
      });
    onMove();
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    canvas.addEventListener(type, ({ pointerId }) => pointers.delete(pointerId));
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? LINE_PIXELS : 1);
      camera.zoomBy(2 ** (-pixels / (event.ctrlKey ? PINCH_PIXELS : WHEEL_PIXELS)), pointOf(event));
      onMove();
    },
    { passive: false },
  );
}
