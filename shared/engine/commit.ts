// The one way in which a class changes: work out the records, store them, apply them, and tell each audience.

import { lineupOf } from '../models/lookup.ts';
import type { Result } from '../protocol/events.ts';
import { Refusal } from '../refusal.ts';
import type { Edit } from '../runs/run.ts';
import { paramsForRandomBoard } from './adjustments.ts';
import type { Classroom, Context } from './classroom.ts';
import { checkWritable, fail } from './failure.ts';
import { jumpTo, sendFrame } from './frames.ts';
import type { Outcome } from './outcome.ts';
import type { Room } from './room.ts';
import { chargeTo, spenderOf } from './space.ts';
import { advance, STOPPED } from './stepping.ts';
import { keys, type Spender } from './storage/records.ts';
import { Transaction } from './storage/transaction.ts';
import { markUsed, pruneRuns } from './timeline/retention.ts';
import type { Timeline } from './timeline/timeline.ts';
import { isHost, type Sender } from './viewer.ts';
import { publishClass, publishFeed, publishRoom, publishSpace, publishTicks } from './views.ts';

/** Ticks replay, so the timer's are stored only this often. A crash loses no more than that. */
const SAVE_EVERY_MS = 700;

const MOST_HOSTS_NOTED = 20;

/** The sender of what a room does by itself. */
export const THE_ROOM: Sender = { participant: null, keyHash: undefined };

export interface CommitOptions {
  /** The room in memory that the outcome is for. Without one, it can change only records. */
  room?: Room;
  freesSpace?: boolean;
}

/** Calls `decide` and carries its outcome out, with nothing else changing in the class meanwhile. */
export function commit(
  context: Context,
  decide: () => Outcome | Promise<Outcome>,
  { room, freesSpace = false }: CommitOptions = {},
): Promise<Result> {
  const { classroom, code, sender } = context;
  const { state } = classroom;
  return state.queue.add(async () => {
    await checkWritable(classroom, freesSpace);
    const outcome = await decide();
    if (outcome.deleteClass) return deleteClass(classroom);

    const host = isHost(state, sender);
    const by = sender.participant && (host ? { ...sender.participant, host } : sender.participant);
    const tx = new Transaction(state, by, state.env.clock.date());
    const spender = sender === THE_ROOM ? room?.driver : { ...spenderOf(state, sender), forLesson: outcome.forLesson };
    if (outcome.controls) tx.setControls(code, outcome.controls, room?.timeline.tick);
    if (room && outcome.advance) step(tx, room, outcome.advance);
    const onlyTicks = room && outcome.advance && !outcome.feed && tx.keys.length === 0;
    if (
      onlyTicks &&
      !room.hasMuchUnsaved &&
      Math.max(state.env.clock.now() - room.savedAt, room.interval() ?? 0) < SAVE_EVERY_MS
    ) {
      publishTicks(room);
      return {};
    }

    outcome.write?.(tx);
    const { feed, topic, about, goalFrom } = outcome;
    const happened = outcome.timeline ?? outcome.advance ?? outcome.stored ?? tx.keys.length > 0;
    if (feed && happened) tx.post(code, feed, { topic, about, goalFrom });
    if (host && by && happened) noteHost(tx, by.id);
    const switches = outcome.timeline && outcome.timeline.id !== room?.timeline.id;
    const relists = switches || tx.keys.some((key) => key.startsWith(keys.runs(code)));
    // Whenever a room's records change, its ticks are stored too. There is no other way of storing them.
    const saved = roomsTouched(classroom, tx, room, outcome.source);
    for (const { timeline, driver } of saved)
      timeline.save(tx, chargeTo(timeline === room?.timeline && outcome.advance ? spender : driver));
    if (room && outcome.timeline) saveMove(tx, room, outcome.timeline, chargeTo(spender));
    if (spender && sender !== THE_ROOM && (outcome.advance || outcome.controls?.playing || switches))
      tx.update(keys.room(code), { driver: spender });
    const worked = outcome.timeline ?? outcome.advance ?? outcome.controls?.playing;
    if (room && worked && sender !== THE_ROOM) markUsed(tx, (outcome.timeline ?? room.timeline).record);

    await state.write(tx, freesSpace).catch((error: unknown) => {
      fail(classroom, error);
      throw error;
    });

    outcome.stored?.();
    for (const other of saved) other.markSaved();
    if (outcome.timeline) outcome.timeline.history.unsaved = [];
    if (room && relists) room.runsVersion++;
    if (room && outcome.timeline) showMove(room, outcome.timeline, outcome.edit, sender);
    if (onlyTicks) {
      publishTicks(room);
      publishSpace(classroom);
    } else publishClass(classroom);
    return outcome.result ?? {};
  });
}

function noteHost(tx: Transaction, id: string): void {
  tx.put(keys.hosts, [...new Set([...(tx.get(keys.hosts) ?? []), id])].slice(-MOST_HOSTS_NOTED));
}

/** A step is shown before it is stored, since it would replay the same. */
function step(tx: Transaction, room: Room, how: NonNullable<Outcome['advance']>): void {
  if (room.guarded(() => advance(room, how))) tx.setControls(room.code, STOPPED, room.timeline.tick);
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
  // A comparison does not outlive its species, and a run is not compared with itself.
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
  // First, so that a screen knows who changed its board by the time that it changes.
  publishFeed(room);
  if (edit && timeline.id === room.timeline.id) {
    room.timeline = timeline;
    room.guarded(() => sendFrame(room, { epoch: room.epochs.current, edits: [edit] }));
  } else room.guarded(() => jumpTo(room, timeline, participant?.id, edit));
}

async function deleteClass(classroom: Classroom): Promise<Result> {
  const { state, participants } = classroom;
  await state.env.store.deleteClass(state.lease).catch((error: unknown) => {
    fail(classroom, error);
    throw error;
  });
  state.closed = true;
  // After the answer has gone out.
  state.env.clock.after(0, () => {
    for (const viewer of participants.viewers) viewer.dismiss(new Refusal('unknown-room', 'refused.roomDeleted'));
    classroom.evict();
  });
  return {};
}
