// The commands on a room's list of runs.

import { z } from 'zod';
import { lineupOf } from '../../../models/lookup.ts';
import { modelTerm } from '../../../models/terms.ts';
import { LONGEST_RUN_NAME } from '../../../protocol/constants.ts';
import { oneLine } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { type Message, message } from '../../../text/message.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand } from '../../core/command.ts';
import { startAgain, switchKeepingSettings } from '../../core/new-run.ts';
import { NO_CHANGE, type RecordsOutcome } from '../../core/outcome.ts';
import {
  anyone,
  hostOrAnyoneWhenStuck,
  isFromHost,
  isOverShare,
  mayControlRoom,
  unlessGeneratedNames,
} from '../../core/permissions.ts';
import type { Room } from '../../core/room.ts';
import { spenderOf } from '../../shares/space.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys, type RunId, type RunRecord } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { listedRun } from '../../timeline/lineage.ts';
import { isPinned, markDeleted } from '../../timeline/retention.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { forgetUndo } from '../undo/history.ts';
import { undoKey } from '../undo/records.ts';
import { newLinkToken } from './links.ts';

/** The most runs in a room that one student may name or link. */
const PINNED_BY_EACH = 50;

const runId = z.int32().nonnegative();

export const reopenRun = boardCommand({
  fields: { run: runId },
  may: mayControlRoom,
  availability: { lessonControl: 'rewind', spoilsPrediction: true, needsClassmates: false },
  async decide({ room }, { run }) {
    if (run === room.timeline.id) return NO_CHANGE;
    const timeline = await timelineOf(room, run);
    return { ...switchKeepingSettings(room, timeline), feed: message('feed.reopened', { run }) };
  },
});

export const nameRun = boardCommand({
  fields: { run: runId, name: oneLine(LONGEST_RUN_NAME) },
  may: (context) => (isFromHost(context) ? undefined : (unlessGeneratedNames(context) ?? mayControlRoom(context))),
  availability: { lessonControl: 'rewind', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  decide(context, { run, name }) {
    const record = recordOf(context.room, run);
    const namedBy = name ? pinnerOf(context, record) : undefined;
    return {
      kind: 'records',
      write: (tx) => tx.update(keys.run(record), { name: name || null, namedBy }),
      feed: message(name ? 'feed.named' : 'feed.unnamed', { run }),
    };
  },
});

/**
 * Makes a link to a run. The link holds a token, and never the class's code. It says how far the run had come, so that
 * it replays the same whatever is done to the run later.
 */
export const linkRun = boardCommand({
  fields: { run: runId },
  may: anyone,
  availability: { lessonControl: 'none', spoilsPrediction: true, needsClassmates: true },
  neverStale: true,
  decide(context, { run }) {
    const { room } = context;
    const record = recordOf(room, run);
    const linker = pinnerOf(context, record);
    const linkedBy = !record.linked || record.linkedBy === linker ? linker : undefined;
    const open = run === room.timeline.id ? room.timeline : undefined;
    const { head: ticks, tick } = open ?? { head: record.head, tick: record.head };
    const shown = tick < ticks ? `&tick=${tick}` : '';
    const linkToken = record.linkToken ?? newLinkToken(room.state.env);
    return {
      kind: 'records',
      write(tx) {
        if (!record.linkToken) tx.put(keys.link(linkToken), { room: room.code, id: run });
        tx.update(keys.run(record), { linked: true, linkToken, linkedBy });
      },
      result: {
        path: `/runs/${linkToken}?ticks=${ticks}&changes=${open?.run.changes.length ?? record.changes}${shown}`,
      },
    };
  },
});

/** Deletes a run. The open run needs `restart`, which begins it afresh: a full disk allows no other way to leave it. */
export const deleteRun = boardCommand({
  fields: { run: runId, restart: z.boolean().optional() },
  may: (context) => (isOverShare(context) ? undefined : hostOrAnyoneWhenStuck(context)),
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  freesSpace: true,
  async decide(context, { run, restart }) {
    const { room } = context;
    if (hostOrAnyoneWhenStuck(context)) checkOwnRun(context, recordOf(room, run));
    const fresh = restart && run === room.timeline.id ? await startAgain(context, 'without-paint') : undefined;
    return {
      ...(fresh ?? NO_CHANGE),
      final: true,
      write(tx) {
        const { run: open, lastRun } = room.state.room(room.code);
        if (!fresh && run === open) throw new Refusal('bad-request', 'refused.runIsOpen');
        // Since this was decided, a write that seemed to fail may have turned out to have moved the room on.
        if (fresh && (run !== open || fresh.timeline.id !== lastRun + 1)) throw new Refusal('stale', 'refused.stale');
        deleteFromList(room.state, tx, recordOf(room, run));
        if (fresh) forgetUndo(tx, room.code);
      },
      feed: message('feed.deletedRun', { run }),
    };
  },
});

/**
 * Checks that a student who has used their share of the space may delete a run. They must have added the most to it
 * and, where the class has a host, be the only one who worked on it.
 */
function checkOwnRun({ room: { state }, sender }: RoomContext, { spent = {}, people }: RunRecord): void {
  const { id } = spenderOf(state, sender);
  const filledIt = spent[id] === Math.max(...Object.values(spent));
  if (!filledIt || (state.get(keys.hostKeyHash) && String(people) !== id))
    throw new Refusal('host-only', 'refused.notOwnRun');
}

/** Deletes a run, with any comparison or undo that would bring it back. */
export function deleteFromList(state: ClassState, tx: Transaction, run: RunId): void {
  markDeleted(tx, run);
  dropOverlays(state, tx, (source) => keys.run(source) === keys.run(run));
  if (tx.get(undoKey(run.room))?.entries.some(({ from }) => from.run === run.id)) forgetUndo(tx, run.room);
}

export const compareRun = boardCommand({
  fields: { run: runId.nullable() },
  may: mayControlRoom,
  availability: { lessonControl: 'rewind', spoilsPrediction: true, needsClassmates: false },
  neverStale: true,
  async decide({ room }, { run }) {
    if (run === null)
      return {
        kind: 'records',
        write: (tx) => tx.delete(keys.overlay(room.code)),
        feed: message('feed.clearedComparison'),
      };
    // The label is never the run's name, which is a participant's own text and would go up on the projector.
    const overlay = compare(room, await timelineOf(room, run), message('run', { run }));
    return { ...overlay, feed: message('feed.comparedRun', { run }) };
  },
});

/** Lays a copy of another run's chart, as it stands now, over the room's chart. */
export function compare(room: Room, { model, chart, record }: Timeline, label: Message): RecordsOutcome {
  if (model.id !== room.timeline.model.id)
    throw new Refusal('bad-request', 'refused.otherModel', { model: modelTerm(model) });
  if (lineupOf(model) !== lineupOf(room.timeline.model)) throw new Refusal('bad-request', 'refused.otherSpecies');
  const overlay = {
    label,
    model: model.id,
    chart: structuredClone(chart),
    source: { room: record.room, id: record.id },
  };
  return { kind: 'records', drawsAttention: true, write: (tx) => tx.put(keys.overlay(room.code), overlay) };
}

/** Removes the overlay of each run that is being deleted from every chart in the class. */
export function dropOverlays(state: ClassState, tx: Transaction, isGoing: (source: RunId) => boolean): void {
  for (const code of state.roomCodes) {
    const source = tx.get(keys.overlay(code))?.source;
    if (source && isGoing(source)) tx.delete(keys.overlay(code));
  }
}

function recordOf({ state, code }: Room, id: number): RunRecord {
  return listedRun(state, { room: code, id });
}

async function timelineOf({ state, code, timeline }: Room, id: number): Promise<Timeline> {
  return id === timeline.id ? timeline : Timeline.open(state, { room: code, id }, 'head');
}

/** Returns the id to charge for naming or linking a run, or undefined for a host. Refuses if a limit is reached. */
function pinnerOf(context: RoomContext, record: RunRecord): string | undefined {
  const { state, code } = context.room;
  const student = isFromHost(context) ? undefined : spenderOf(state, context.sender).id;
  if (isPinned(record)) return student;
  const limit = state.env.limits.namedRunsPerRoom;
  const pinned = state.runs(code).filter(isPinned);
  if (pinned.length >= limit) throw new Refusal('limit', 'limit.namedRuns', { limit });
  if (
    student &&
    pinned.filter(({ namedBy, linkedBy }) => namedBy === student || linkedBy === student).length >= PINNED_BY_EACH
  )
    throw new Refusal('limit', 'limit.ownNamedRuns', { limit: PINNED_BY_EACH });
  return student;
}
