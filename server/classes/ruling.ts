import type { Decision } from '../rooms/decision.ts';
import type { ClassRecord } from '../store/records.ts';

/** What a command on a class is to do. It is stored in one transaction with the sender's room. */
export interface Ruling extends Decision {
  record?: ClassRecord;
  /** Runs once that is stored, outside the room's queue. */
  afterwards?(): void | Promise<void>;
}
