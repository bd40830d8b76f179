// The records that a class stores of its shared plot, and of the snapshot on its projector.

import type { PoolSeries, Snapshot } from '../../../protocol/evidence.ts';
import { type Key, STATE } from '../../storage/records.ts';

export interface PoolRecord extends Omit<PoolSeries, 'world'> {
  model: string;
  data?: object;
  /** Who sent the runs at the end of `runs`, in order. Any runs before those have no known sender. */
  batches?: { by: string; runs: number }[];
}

/** Version numbers that go up when the class's plot or the shown snapshot changes. Each is 0 while there is none. */
export interface ExhibitsRecord {
  pool: number;
  snapshot: number;
  last: number;
  /** The keys of the plot's series, with the one that grew last at the end. */
  series: string[];
}

export const evidenceKeys = {
  exhibits: `${STATE}exhibits` as Key<ExhibitsRecord>,
  shownSnapshot: `${STATE}snapshot` as Key<Snapshot>,
  pool: (series: string): Key<PoolRecord> => `${STATE}pool/${series}`,
};
