import { useComputed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { playersIn, useStage } from '../room/part.ts';
import type { RoomClient } from '../room/room-client.ts';

/** Decides whether to show a round's results. They appear at its last tick, and go when the board moves from there. */
export function useResults(room: RoomClient): { results: boolean; setResults(shown: boolean): void } {
  const justOver = useComputed(() => playersIn(room)?.justOver === true).value;
  const over = useStage(room) === 'over' && !room.view.value.predicting;
  const [chosen, setResults] = useState<boolean | undefined>(undefined);
  useEffect(() => setResults(undefined), [justOver, over]);
  return { results: over && (chosen ?? justOver), setResults };
}
