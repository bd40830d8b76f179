import { effect } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Frame } from '../../connection/replica.ts';
import type { RoomClient } from '../room/room-client.ts';

const REDRAW_MS = 150;

/** Returns the room's frame, throttled for components that are too costly to render on every tick. */
export function useThrottledFrame({ frame }: RoomClient): Frame {
  const [, redraw] = useState(frame.peek());
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = effect(() => {
      void frame.value;
      timer ??= setTimeout(() => {
        timer = undefined;
        redraw(frame.peek());
      }, REDRAW_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return frame.peek();
}
