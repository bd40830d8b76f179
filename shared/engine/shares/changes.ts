// A run holds only so many changes, and a tick only so many disturbances. Each student has a share of both, and some of
// each is kept back for the host.

import { Refusal } from '../../refusal.ts';
import { MOST_DISTURBANCES_IN_A_TICK } from '../../runs/edits.ts';
import { bytesOfChanges, type Change } from '../../runs/run.ts';
import type { Limits } from '../core/limits.ts';
import { authorOf } from '../timeline/authors.ts';

const STUDENTS_SHARE_OF_BYTES = 1 / 5;
const HOSTS_SHARE_OF_BYTES = 1 / 100;
const DISTURBANCES = { forEachStudent: 10, keptForHost: 50 };

/**
 * Refuses a change past a limit or a share. `changes` are all the run's, with the new one last. Hosts' have no author.
 */
export function checkNewChange(limits: Limits, changes: readonly Change[]): void {
  const change = changes.at(-1) as Change;
  const author = authorOf(change);
  const sameTick = changes.filter(({ type, tick }) => type === 'disturb' && tick === change.tick);
  const disturbs = change.type === 'disturb';
  const most = MOST_DISTURBANCES_IN_A_TICK - (author ? DISTURBANCES.keptForHost : 0);
  if (disturbs && sameTick.length > most) throw new Refusal('limit', 'limit.disturbances', { limit: most });
  checkChangesFit(limits, changes, author ? limits.changeBytesPerRun * HOSTS_SHARE_OF_BYTES : 0);
  if (!author) return;

  const isOwn = (one: Change): boolean => authorOf(one) === author;
  if (disturbs && sameTick.filter(isOwn).length > DISTURBANCES.forEachStudent)
    throw new Refusal('limit', 'limit.ownDisturbances', { limit: DISTURBANCES.forEachStudent });
  // Settings have a share of their own, so that someone who has painted a lot can still change one.
  const share = limits.changeBytesPerRun * STUDENTS_SHARE_OF_BYTES;
  const sameKind = (one: Change): boolean => (one.type === 'params') === (change.type === 'params');
  if (bytesOfChanges(changes.filter((one) => isOwn(one) && sameKind(one))) > share)
    throw new Refusal('limit', 'limit.ownChanges');
}

/** Refuses changes that would leave fewer than `spare` bytes free under a run's limit. */
export function checkChangesFit({ changeBytesPerRun: limit }: Limits, changes: readonly Change[], spare: number): void {
  if (bytesOfChanges(changes) + spare > limit) throw new Refusal('limit', 'limit.changes', { limit });
}
