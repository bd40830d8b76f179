// The limits on what a class may store.
import { Refusal } from '../refusal.ts';
import { type Message, message } from '../text/message.ts';
import { describeBytes } from '../text/phrases.ts';
import type { ClassState } from './storage/class-state.ts';
import { keys } from './storage/records.ts';

export function checkSpace(state: ClassState): void {
  if (state.full) throw new Refusal('limit', 'sentence', { text: fullNotice(state) });
}

export function checkRoomForRun(state: ClassState): void {
  if (state.hasAllItsRuns) throw new Refusal('limit', 'limit.runs', { limit: state.env.limits.runsPerClass });
}

export function fullNotice(state: ClassState): Message {
  const limit = describeBytes(state.env.limits.bytesPerClass);
  return message(state.get(keys.hostKeyHash) ? 'notice.full' : 'notice.fullWithoutHost', { limit });
}
