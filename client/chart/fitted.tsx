import { clamp } from '../../shared/clamp.ts';
import './fitted.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from '../../shared/protocol/evidence.ts';
import { useGesture } from '../controls/gesture.ts';
import { type FigureProps, FigureSvg, scaleAcross, scaleUp } from './figure.tsx';

/** The font size that a figure is laid out for. */
const BASE_FONT_SIZE = 15;
/** A tap picks a dot that is within this many pixels. */
const TAP_RADIUS = 24;

interface FittedProps {
  figure: Figure;
  /** Makes the figure taller, for when it has a projector to itself. */
  tall?: boolean;
  /** Called as the user drags over a range of the x axis. */
  onSpan?(from: number, to: number): void;
  /** Called with the index of a tapped dot in the first panel. */
  onDot?(dot: number): void;
}

/** Shows a figure as wide as its container, with text as large as the page's. */
export function Fitted({ figure, tall, onSpan, onDot }: FittedProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [{ width, zoom }, setSize] = useState({ width: 400, zoom: 1 });
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(() => {
      if (!box.current?.clientWidth) return;
      const larger = Math.max(1, Number.parseFloat(getComputedStyle(box.current).fontSize) / BASE_FONT_SIZE);
      setSize({ width: box.current.clientWidth / larger, zoom: larger });
    });
    if (box.current) resizes.observe(box.current);
    return () => resizes.disconnect();
  }, []);
  const props: FigureProps = {
    figure,
    width,
    height: Math.max(
      tall ? width * 0.62 : Math.min(Math.max(230, (0.36 * innerHeight) / zoom), width * 0.6),
      34 + figure.panels.length * 76,
    ),
  };
  const pointOf = (x: number, y = 0): [number, number] => {
    const { left = 0, top = 0 } = box.current?.getBoundingClientRect() ?? {};
    return [(x - left) / zoom, (y - top) / zoom];
  };
  const valueAt = (x: number): number =>
    clamp(Math.round(scaleAcross(props).valueAt(pointOf(x)[0])), figure.x.from, figure.x.to);
  const start = useRef(0);
  const drag = (x: number): void => {
    const [from, to] = [Math.min(start.current, valueAt(x)), Math.max(start.current, valueAt(x))];
    if (to > from) onSpan?.(from, to);
  };
  const gesture = useGesture({ move: drag, end: drag, cancel: () => undefined });
  const tap = ({ clientX, clientY }: MouseEvent): void => {
    const [x, y] = pointOf(clientX, clientY);
    const distances =
      figure.panels[0]?.dots?.map((dot) =>
        Math.hypot(scaleAcross(props).place(dot.x) - x, scaleUp(props, 0)(dot.y) - y),
      ) ?? [];
    if (Math.min(...distances) < TAP_RADIUS) onDot?.(distances.indexOf(Math.min(...distances)));
  };
  const onPointerDown = (event: PointerEvent): void => {
    start.current = valueAt(event.clientX);
    gesture.onPointerDown(event);
  };
  const handlers = onSpan ? { ...gesture, onPointerDown } : onDot && { onClick: tap };
  return (
    <div ref={box} class="fitted" data-takes={onSpan ? 'spans' : onDot && 'dots'} {...handlers}>
      <FigureSvg {...props} />
    </div>
  );
}
