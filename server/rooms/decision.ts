import type { Pointer, Result } from '../../shared/protocol/events.ts';
import type { Controls, Overlay } from '../../shared/protocol/view.ts';
import type { Replay } from '../../shared/runs/replay.ts';
import type { Change } from '../../shared/runs/run.ts';
import type { Progress } from '../store/records.ts';
import type { Writer } from '../store/writer.ts';
import type { Timeline } from './timeline.ts';

export type Move =
  | { type: 'step' }
  | { type: 'seek'; replay: Replay }
  | { type: 'change'; change: Change }
  | { type: 'switch'; timeline: Timeline };

/** What a command is to do. Working that out changes nothing; the room then stores it, applies it and announces it. */
export interface Decision {
  move?: Move;
  controls?: Partial<Controls>;
  ending?: Progress['ending'];
  overlay?: Overlay | null;
  /** A square to point at on every screen. */
  point?: Omit<Pointer, 'who'>;
  /** For the feed. One person's entries on the same topic, in quick succession, replace each other. */
  said?: string;
  topic?: string;
  /** Further writes for the same transaction. */
  write?(writer: Writer): Promise<void>;
  runsChanged?: boolean;
  result?: Result;
}

export const STOPPED: Partial<Controls> = { playing: false, goal: null };
