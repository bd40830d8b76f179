import type { Result } from '../protocol/events.ts';
import type { Controls } from '../protocol/view.ts';
import type { Edit } from '../runs/run.ts';
import type { Message } from '../text/message.ts';
import type { Room } from './room.ts';
import type { FeedDetails } from './storage/records.ts';
import type { Transaction } from './storage/transaction.ts';
import type { Timeline } from './timeline/timeline.ts';

/** What a command or a tick is to do in its room. Working that out changes nothing; `commit` then carries it out. */
export interface Outcome extends FeedDetails {
  /** Moves the board on from where it is. */
  advance?: 'one-tick' | 'one-slice';
  /** Takes the room to another tick, to another run, or to the same run with `edit` made. */
  timeline?: Timeline;
  edit?: Edit;
  /** Another room, whose past `timeline` shares. Its ticks are stored too. */
  source?: Room;
  controls?: Partial<Controls>;
  /** Set where the run or the ticks that this starts are a lesson's or a question's own. */
  forLesson?: true;
  /** For the feed, unless it turns out that nothing changes. */
  feed?: Message;
  /** Any other records to change. It sees them as they stand when they are stored, and may still refuse. */
  write?(tx: Transaction): void;
  /** Called as soon as all that is stored, before any screen is told. */
  stored?(): void;
  /** For a player's input, which waits in memory for the next tick. With it, nothing is stored or sent. */
  input?(): void;
  /** For what cannot be undone, such as an undo or a deletion. */
  final?: true;
  /** Deletes the whole class instead. */
  deleteClass?: true;
  result?: Result;
}
