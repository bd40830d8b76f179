import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BoardView } from './board-view.tsx';

/** Shows the board as the largest square that fits the space which the layout gives it. */
export function BoardFrame(): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    // The size is set without rendering again, so that the board is never drawn at a size that no longer fits.
    const fitBoard = (): void =>
      element?.style.setProperty('--fit', `${Math.min(element.clientWidth, element.clientHeight)}px`);
    const resizes = new ResizeObserver(fitBoard);
    if (element) resizes.observe(element);
    fitBoard();
    return () => resizes.disconnect();
  }, []);
  return (
    <div ref={frame} class="board-frame">
      <BoardView />
    </div>
  );
}
