import { useEffect, useState } from 'preact/hooks';
import type { RoomClient } from '../room/room-client.ts';

/**
 * Decides whether the projector shows evidence. New evidence appears by itself, and goes when the class moves on. A
 * plot stays hidden while the board plays, or if it was put away.
 */
export function useExhibit({ view }: RoomClient): {
  offered: boolean;
  exhibit: boolean;
  setExhibit(shown: boolean): void;
} {
  const { exhibits, controls, predicting, lesson, questions } = view.value;
  const latest = Math.max(exhibits.pool, exhibits.snapshot);
  const [seen, setSeen] = useState(latest);
  const [chosen, setExhibit] = useState<boolean | undefined>(undefined);
  useEffect(() => setExhibit(undefined), [exhibits.snapshot, exhibits.pool > 0]);
  useEffect(() => {
    setSeen(latest);
    setExhibit(undefined);
  }, [lesson?.step, controls.playing, questions.map(({ id, state }) => id + state).join()]);
  const offered = latest > 0 && !predicting;
  return {
    offered,
    exhibit: offered && (chosen ?? (latest > seen && (exhibits.snapshot > seen || !controls.playing))),
    setExhibit,
  };
}
