// The limits on a replay that somebody is waiting for: that of an uploaded run, or of the moment that a lesson's step opens on.

import { Refusal } from '../../refusal.ts';
import { describeBytes } from '../../text/phrases.ts';

const LONGEST_REPLAY_MS = 30_000;

const TOO_SLOW = new Refusal('too-large', 'limit.slowRun', { seconds: LONGEST_REPLAY_MS / 1000 });

/** Returns a callback for each slice of a replay, which throws once the replay has taken too long in all. */
export function timeLimit(longestMs = LONGEST_REPLAY_MS, refusal = TOO_SLOW): (ms: number) => void {
  let spent = 0;
  return (ms) => {
    spent += ms;
    if (spent > longestMs) throw refusal;
  };
}

export const tooBulky = (limit: number): Refusal =>
  new Refusal('too-large', 'limit.bulkyRun', { limit: describeBytes(limit) });
