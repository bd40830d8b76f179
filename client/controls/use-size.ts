import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Follows an element's size, for layouts that would need container queries, which the oldest browsers lack. */
export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (element.current) resizes.observe(element.current);
    return () => resizes.disconnect();
  }, []);
  return size;
}
