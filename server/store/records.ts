// The documents that the store keeps as JSON. Changing a shape here needs a migration.
import type { Ending } from '../../shared/models/model.ts';
import type { ClassView, Controls, Overlay } from '../../shared/protocol/view.ts';
import type { Chart } from '../../shared/runs/chart.ts';
import type { Run } from '../../shared/runs/run.ts';

export interface ClassRecord extends Omit<ClassView, 'removed'> {
  /** Ids of participants. */
  removed: string[];
  lastTeam: number;
}

export interface Participant {
  /** A hash of the token that their browser holds. */
  id: string;
  /** The generated name. */
  alias: string;
  /** The one that they or the host chose. */
  name: string | null;
  colour: string;
}

export interface RoomRecord {
  controls: Controls;
  run: number;
  tick: number;
  lastRun: number;
}

export interface Deed {
  id: number;
  by: Participant | null;
  text: string;
  at: number;
}

export interface StoredRoom {
  record: RoomRecord;
  overlay: Overlay | null;
  feed: Deed[];
}

export interface RunAbout {
  model: string;
  seed: number;
  how: string;
  startedAt: number;
  /** Who started it: a person, a person with a board or run of their own, or the room by itself. */
  origin: 'person' | 'given' | 'automatic';
}

export interface Progress {
  head: number;
  ending: (Ending & { tick: number }) | null;
}

export interface StoredRun extends Progress {
  id: number;
  about: RunAbout;
  run: Run;
  /** May end before `head`; the rest is replayed. */
  chart: Chart;
}

/** The right to write to a class. A write with an old fence is refused. */
export interface Claim {
  classCode: string;
  fence: number;
}
