// Enforces the quotas on a class's stored records. Runs stop at the class's limit, and each student has a share of it.
// Beyond the limit is a reserve, so that a lesson can go on and answers are kept however the runs have grown.

import { Refusal } from '../../refusal.ts';
import { type Message, message } from '../../text/message.ts';
import { describeBytes } from '../../text/phrases.ts';
import { isHost, type Sender } from '../core/viewer.ts';
import type { ClassState } from '../storage/class-state.ts';
import { keys, type Spender } from '../storage/records.ts';

/** A student may use this part of the limit on the class's own board, and as much again on all other boards. */
const SHARE = 1 / 10;

/** The spender id that all hosts share. No participant has this id. */
export const HOSTS = 'host';

export function spenderOf(state: ClassState, sender: Sender): Spender {
  return { id: isHost(state, sender) ? HOSTS : (sender.participant?.id ?? 'anonymous') };
}

/** Returns whom to charge. A lesson's work for a host is charged to nobody, so the host can still play its board. */
export const chargeTo = (spender: Spender | undefined): Spender | undefined =>
  spender?.id === HOSTS && spender.forLesson ? undefined : spender;

const shareOf = ({ env }: ClassState): number => env.limits.bytesPerClass * SHARE;

/** Ticks are stored early once this many bytes are unsaved, so a quick run cannot go far past a share unnoticed. */
export const mostUnsavedBytes = (state: ClassState): number => shareOf(state) / 4;

export function hasUsedShare(state: ClassState, code: string, { id }: Spender): boolean {
  return id !== HOSTS && state.spentBy(id, code) >= shareOf(state);
}

/** Returns whether the class has used its limit plus `times` times its reserve. */
function isPastReserve({ bytes, env: { limits } }: ClassState, times: number): boolean {
  return bytes >= limits.bytesPerClass + times * limits.reserveBytesPerClass;
}

/** Returns the reason that a spender may not add to a room's open run, if there is one. */
export function whyNoSpace(state: ClassState, code: string, spender: Spender | undefined): Message | undefined {
  if (state.full && !mayUseReserve(state, code, spender)) return fullNotice(state);
  if (!spender || !hasUsedShare(state, code, spender)) return undefined;
  return message('notice.shareUsed', { share: describeBytes(shareOf(state)) });
}

/**
 * Returns whether a spender may add to a full class. A lesson may, and a host may add up to a share to each run, so
 * only the run that they filled the class with stays stopped.
 */
function mayUseReserve(state: ClassState, code: string, spender: Spender | undefined): boolean {
  if (!spender || isPastReserve(state, 1)) return false;
  const run = state.get(keys.run({ room: code, id: state.room(code).run }));
  return spender.forLesson ?? (spender.id === HOSTS && (run?.spent?.[HOSTS] ?? 0) < shareOf(state));
}

/**
 * - `runs` is for whatever a person chooses to add: ticks, paint, boards, teams and plotted runs.
 * - `lesson` is for what a lesson or a question needs, and may use the reserve.
 * - `essentials` is for answers, drafts and settings. They are small, and have a second reserve to themselves.
 */
export type SpaceUse = 'runs' | 'lesson' | 'essentials';

/** The part of a command's context that matters here. */
interface Request {
  classroom: { state: ClassState };
  code: string;
  sender: Sender;
}

export function checkSpace({ classroom: { state }, code, sender }: Request, use: SpaceUse = 'runs'): void {
  const spender = spenderOf(state, sender);
  const text =
    use === 'essentials'
      ? !hasRoomForEssentials(state) && fullNotice(state)
      : whyNoSpace(state, code, use === 'lesson' ? { ...spender, forLesson: true } : spender);
  if (!text) return;
  // A notice is read by the whole room, and a refusal only by the person whose share it is.
  throw new Refusal('limit', 'sentence', {
    text: text.key === 'notice.shareUsed' ? { ...text, key: 'limit.shareUsed' } : text,
  });
}

export const hasRoomForEssentials = (state: ClassState): boolean => !isPastReserve(state, 2);

export function checkRoomForRun(state: ClassState): void {
  if (state.hasAllItsRuns) throw new Refusal('limit', 'limit.runs', { limit: state.env.limits.runsPerClass });
}

function fullNotice(state: ClassState): Message {
  const limit = describeBytes(state.env.limits.bytesPerClass);
  return message(state.get(keys.hostKeyHash) ? 'notice.full' : 'notice.fullWithoutHost', { limit });
}
