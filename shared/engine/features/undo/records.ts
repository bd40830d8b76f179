import type { Controls, UndoOffer } from '../../../protocol/view.ts';
import { type Key, STATE } from '../../storage/records.ts';

export interface UndoRecord {
  id: number;
  kind: UndoOffer['kind'];
  by: string | null;
  at: number;
  /** Where the room stood before. A run that it names is not swept away, even if it was discarded. */
  from: Pick<Controls, 'playing' | 'pending'> & { run: number; tick: number };
  /** For paint or a disturbance: which change of which run it is. */
  paint?: { run: number; position: number };
  /** The name that the run had before that change, and which it therefore describes. */
  runName?: string;
}

/** A room's entries are stored oldest first, with the highest id that any of them has had. */
export const undoKey = (code: string): Key<{ last: number; entries: UndoRecord[] }> => `${STATE}undo/${code}`;
