// Carries out the outcome of a command or a tick: stores its records, applies them in memory, and tells the screens.
// Writes that no screen is told of go to the store directly: creating or upgrading a class, enrolling a visitor,
// caching or erasing the parts of a run, and the empty write that tests whether a failed store works again.

import { lineupOf } from '../../models/lookup.ts';
import type { Result } from '../../protocol/events.ts';
import { Refusal } from '../../refusal.ts';
import type { Edit } from '../../runs/run.ts';
import { jumpTo, sendFrame } from '../delivery/frames.ts';
import {
  publishClass,
  publishFeed,
  publishRoom,
  publishSpace,
  publishTicks,
  publishWorkOf,
} from '../delivery/views.ts';
import { chargeTo, spenderOf } from '../shares/space.ts';
import { keys, type Spender } from '../storage/records.ts';
import { Transaction } from '../storage/transaction.ts';
import { markUsed, pruneRuns } from '../timeline/retention.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { paramsForRandomBoard } from './adjustments.ts';
import type { Classroom, Context } from './classroom.ts';
import { checkWritable, fail } from './failure.ts';
import { type ClassOutcome, newTimelineOf, type StepOutcome, type StoredOutcome } from './outcome.ts';
import type { Room } from './room.ts';
import { advance, STOPPED } from './stepping.ts';
import { asAuthor, type Sender } from './viewer.ts';

/** The timer's ticks can be replayed, so they are stored only this often. A crash loses no more than this. */
const SAVE_EVERY_MS = 700;

const MOST_HOSTS_NOTED = 20;

/** Stands as the sender of whatever a room does by itself, such as a tick. */
export const SYSTEM_SENDER: Sender = { participant: null, keyHash: undefined };

export interface CommitOptions {
  /** The loaded room that the outcome applies to. Without a room, the outcome can change only records. */
  room?: Room;
  freesSpace?: boolean;
}

/** Calls `decide` and carries its outcome out, with nothing else changing in the class meanwhile. */
export function commit(
  context: Context,
  decide: () => StoredOutcome | ClassOutcome | Promise<StoredOutcome | ClassOutcome>,
  { room, freesSpace = false }: CommitOptions = {},
): Promise<Result> {
  const { classroom } = context;
  return classroom.state.queue.add(async () => {
    await checkWritable(classroom, freesSpace);
    const outcome = await decide();
    if (outcome.kind === 'delete-class') return deleteClass(classroom);
    try {
      if (outcome.folders) await classroom.state.loadFolders(outcome.folders);
      await storeAndPublish(context, outcome, room, freesSpace);
    } finally {
      classroom.state.releaseFolders();
    }
    return outcome.result ?? {};
  });
}

async function storeAndPublish(
  context: Context,
  outcome: StoredOutcome,
  room: Room | undefined,
  freesSpace: boolean,
): Promise<void> {
  const { classroom, code, sender } = context;
  const { state } = classroom;
  const by = asAuthor(state, sender);
  const tx = new Transaction(state, by, state.env.clock.date());
  const spender =
    sender === SYSTEM_SENDER ? room?.driver : { ...spenderOf(state, sender), forLesson: outcome.forLesson };
  const steps = outcome.kind === 'step';
  if (outcome.controls) tx.setControls(code, outcome.controls, room?.timeline.tick);
  if (room && steps) step(tx, room, outcome.extent);
  const onlyTicks = room && steps && !outcome.feed && tx.keys.length === 0;
  if (onlyTicks && !isDueToSave(room)) return publishTicks(room);

  outcome.write?.(tx);
  const { feed, topic, about, goalFrom } = outcome;
  const movesBoard = outcome.kind !== 'records';
  const happened = movesBoard || outcome.stored !== undefined || tx.keys.length > 0;
  if (feed && happened) tx.post(code, feed, { topic, about, goalFrom });
  if (by?.host && happened) noteHost(tx, by.id);
  const next = newTimelineOf(outcome);
  const switchesRun = next !== undefined && next.id !== room?.timeline.id;
  const changesRunList = switchesRun || tx.keys.some((key) => key.startsWith(keys.runs(code)));
  // Whenever a room's records change, its unsaved ticks are stored too. This is the only place that stores them.
  const saved = roomsTouched(classroom, tx, room, outcome.kind === 'jump' ? outcome.source : undefined);
  for (const { timeline, driver } of saved)
    timeline.save(tx, chargeTo(timeline === room?.timeline && steps ? spender : driver));
  if (room && next) saveMove(tx, room, next, chargeTo(spender));
  if (sender !== SYSTEM_SENDER) {
    const plays = outcome.controls?.playing;
    if (spender && (steps || plays || switchesRun)) tx.update(keys.room(code), { driver: spender });
    if (room && (movesBoard || plays)) markUsed(tx, (next ?? room.timeline).record);
  }

  await state.write(tx, freesSpace).catch((error: unknown) => {
    fail(classroom, error);
    throw error;
  });

  outcome.stored?.();
  for (const other of saved) other.markSaved();
  if (next) next.history.unsaved = [];
  if (room && changesRunList) room.runsVersion++;
  if (room && next) showMove(room, next, outcome.kind === 'edit' ? outcome.edit : undefined, sender);
  if (onlyTicks) {
    publishTicks(room);
    publishSpace(classroom);
  } else if (outcome.workOf && tx.keys.every(outcome.workOf.holds)) publishWorkOf(classroom, outcome.workOf.student);
  else publishClass(classroom);
}

function isDueToSave(room: Room): boolean {
  const unsavedMs = room.state.env.clock.now() - room.savedAt;
  return room.hasMuchUnsaved || Math.max(unsavedMs, room.interval() ?? 0) >= SAVE_EVERY_MS;
}

function noteHost(tx: Transaction, id: string): void {
  tx.put(keys.hosts, [...new Set([...(tx.get(keys.hosts) ?? []), id])].slice(-MOST_HOSTS_NOTED));
}

/** Steps the board. The step is shown before it is stored, which is safe because a replay gives the same result. */
function step(tx: Transaction, room: Room, extent: StepOutcome['extent']): void {
  if (room.guarded(() => advance(room, extent))) tx.setControls(room.code, STOPPED, room.timeline.tick);
  if (!room.broken) return;
  publishRoom(room);
  room.checkRunning();
}

function saveMove(tx: Transaction, room: Room, next: Timeline, spender: Spender | undefined): void {
  const { state, code, timeline: last } = room;
  next.save(tx, spender);
  if (next.id === last.id) return;
  const { lastRun, settings, data } = state.room(code);
  tx.update(keys.room(code), { run: next.id, lastRun: Math.max(lastRun, next.id) });
  pruneRuns(state, tx, last.record, next.record);
  // The chart's overlay is dropped if the species have changed, or if it shows the run that is being opened.
  const source = tx.get(keys.overlay(code))?.source;
  if (lineupOf(next.model) !== lineupOf(last.model) || (source && keys.run(source) === keys.run(next.record)))
    tx.delete(keys.overlay(code));
  const { id } = last.model;
  if (next.model.id === id) return;
  tx.update(keys.room(code), { settings: { ...settings, [id]: paramsForRandomBoard(room) } });
  if (last.run.data) tx.update(keys.room(code), { data: { ...data, [id]: last.run.data } });
}

function roomsTouched({ state, rooms }: Classroom, tx: Transaction, own: Room | undefined, source?: Room): Room[] {
  const written = tx.keys;
  const others = rooms
    .loaded()
    .filter((room) => room !== own && (room === source || written.includes(keys.room(room.code))));
  return (own ? [own, ...others] : others).filter(
    (room) => room.generation === state.generation && tx.get(keys.room(room.code)),
  );
}

function showMove(room: Room, timeline: Timeline, edit: Edit | undefined, { participant }: Sender): void {
  // The feed goes first, so that a screen knows who changed its board by the time that the board changes.
  publishFeed(room);
  if (edit && timeline.id === room.timeline.id) {
    room.timeline = timeline;
    room.guarded(() => sendFrame(room, { epoch: room.epochs.current, edits: [edit] }));
  } else room.guarded(() => jumpTo(room, timeline, participant?.id, edit));
}

async function deleteClass(classroom: Classroom): Promise<Result> {
  const { state } = classroom;
  await state.env.store.deleteClass(state.lease).catch((error: unknown) => {
    fail(classroom, error);
    throw error;
  });
  closeDeletedClass(classroom);
  return {};
}

export function closeDeletedClass(classroom: Classroom): void {
  const { state, participants } = classroom;
  state.closed = true;
  // Screens are dismissed on a later turn of the event loop, after the command's reply has gone out.
  state.env.clock.after(0, () => {
    for (const viewer of participants.viewers) viewer.dismiss(new Refusal('unknown-room', 'refused.roomDeleted'));
    classroom.evict();
  });
}
