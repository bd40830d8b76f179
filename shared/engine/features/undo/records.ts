import type { Controls, UndoOffer } from '../../../protocol/view.ts';
import { type Key, STATE } from '../../storage/records.ts';

export interface UndoRecord {
  id: number;
  kind: UndoOffer['kind'];
  by: string | null;
  at: number;
  /** The id of the feed entry that tells of the action. */
  feedEntry?: number;
  /** Where the room stood before the action. That run is safe from garbage collection, even if it was discarded. */
  from: Pick<Controls, 'playing' | 'pending'> & { run: number; tick: number };
  /** For paint or a disturbance, the run that holds the change and its position among that run's changes. */
  paint?: { run: number; position: number };
  /** The run's name before the change. It describes the run without the change, so an undo moves it there. */
  runName?: string;
}

/** A room's entries are stored oldest first, with the highest id that any of them has had. */
export const undoKey = (code: string): Key<{ last: number; entries: UndoRecord[] }> => `${STATE}undo/${code}`;
