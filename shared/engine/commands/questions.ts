// The commands that ask a question, answer it and reveal it.

import { z } from 'zod';
import { isPrediction, LONGEST_ANSWER, ticksAhead } from '../../lessons/question.ts';
import { fitQuestion, questionSchema, readAnswer } from '../../lessons/read-question.ts';
import type { Result } from '../../protocol/events.ts';
import type { Moment } from '../../protocol/lesson-view.ts';
import { natural, parse, word } from '../../protocol/parse.ts';
import { Refusal } from '../../refusal.ts';
import { message } from '../../text/message.ts';
import type { Context } from '../classroom.ts';
import { addQuestion, boardOf, momentOf } from '../lessons/records.ts';
import { standingOf } from '../lessons/standing.ts';
import type { Outcome } from '../outcome.ts';
import type { Room } from '../room.ts';
import { checkSpace } from '../space.ts';
import { STOPPED } from '../stepping.ts';
import type { ClassState } from '../storage/class-state.ts';
import { type Key, keys, type QuestionRecord } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';
import { Timeline } from '../timeline/timeline.ts';
import { forgetUndo } from '../undo.ts';
import { boardCommand, classCommand, type Permission } from './command.ts';
import { makeEdit } from './editing.ts';
import { anyone, hostInClassRoom, hostOnly, isFromHost, unlessLocked } from './permissions.ts';
import { gatherClass } from './teams.ts';

/** All of a class's answers are in memory, so there is a limit to how many people give them. */
const MOST_AUTHORS = 1500;

/** A prediction pauses the room, and leaves no future on its screens: a rewound run goes on as a copy that ends here. */
export const ask = boardCommand({
  fields: { question: questionSchema, lock: z.boolean().optional() },
  may: hostInClassRoom,
  neverStale: true,
  async decide({ classroom, room }, fields) {
    const { state, code, timeline: present, controls } = room;
    checkSpace(state);
    const question = fitQuestion(fields.question, present.model, present.replay.world.size);
    const predicts = isPrediction(question);
    const timeline = predicts && present.tick < present.head ? await present.copy(room.nextRun) : undefined;
    const locks = fields.lock && !controls.locked;
    const result: Result = {};
    return {
      ...{ timeline, result, final: true, feed: message('feed.asked') },
      controls: { ...(predicts && STOPPED), ...(locks && { locked: true }) },
      write(tx) {
        const moment = momentOf(question, boardOf(timeline ?? present));
        const id = addQuestion(tx, {
          question,
          moment,
          asked: true,
          hides: timeline && present.id,
          ...(locks && { locks }),
        });
        const stillOpen = tx.get(keys.asking)?.shown.filter((other) => tx.get(keys.question(other))?.state === 'open');
        tx.update(keys.asking, { shown: [...(stillOpen ?? []), id] });
        result.question = id;
        if (!predicts) return;
        tx.delete(keys.overlay(code));
        forgetUndo(tx, code);
        gatherClass(classroom, tx);
      },
    };
  },
});

const draftSchema = z.union([z.string().max(LONGEST_ANSWER), z.array(z.number()).max(201)]);

/** A draft is kept for its author alone, so that it outlives their device. */
export const answer = classCommand({
  fields: { question: natural, value: z.unknown(), draft: z.boolean().optional() },
  may: anyone,
  decide(context, { question: id, value: given, draft }) {
    const { state, rooms } = context.classroom;
    const author = context.sender.participant?.id ?? '';
    const { question, moment, state: now } = askedQuestion(state, id);
    const before = state.get(keys.answers(author))?.[id];
    const atOwnPace = state.get(keys.progress)?.pace === 'own';
    // Showing a good text, or the answers of those who are ahead, does not shut out someone who has yet to give theirs.
    const late = now === 'revealed' && !before && (question.kind === 'text' || atOwnPace);
    if (before?.tested || (now !== 'open' && !late))
      throw new Refusal('locked', now === 'closed' ? 'refused.questionClosed' : 'refused.revealed');
    checkSpace(state);
    const key = draft ? keys.drafts : keys.answers;
    if (!state.get<object>(key(author)) && state.all<object>(key('')).size >= MOST_AUTHORS)
      throw new Refusal('limit', 'limit.authors', { limit: MOST_AUTHORS });
    if (draft)
      return { write: (tx) => setIn(tx, keys.drafts(author), id, parse(draftSchema, given, message('input.answer'))) };
    const value = readAnswer(
      question,
      given,
      moment?.size ?? rooms.peek(context.code)?.timeline.replay.world.size ?? 0,
    );
    return {
      write(tx) {
        setIn(tx, keys.answers(author), id, { value, at: tx.at, ...(late && { late }) });
        setIn(tx, keys.drafts(author), id, undefined);
        // What the host picked for the projector is no longer what it says.
        const picked = tx.get(keys.question(id))?.picked ?? [];
        if (before?.value !== value)
          tx.update(keys.question(id), { picked: picked.filter((other) => other !== author) });
      },
    };
  },
});

function setIn<T>(tx: Transaction, key: Key<Record<number, T>>, id: number, value: T | undefined): void {
  const { [id]: _, ...others } = tx.get(key) ?? {};
  const all = value === undefined ? others : { ...others, [id]: value };
  if (Object.keys(all).length > 0) tx.put(key, all);
  else tx.delete(key);
}

const mayReveal: Permission = (context) => {
  const { place, owner } = standingOf(context.classroom.state, context.code);
  const isOwn = place?.ownPace && owner === context.sender.participant?.id && !isFromHost(context);
  return isOwn ? unlessLocked(context) : hostInClassRoom(context);
};

/** The host shows the class's answers. A student at their own pace stands by theirs. Either way the board then tests them. */
export const reveal = boardCommand({
  fields: { question: natural },
  may: mayReveal,
  neverStale: true,
  async decide(context, { question: id }) {
    const { room } = context;
    const record = askedQuestion(room.state, id);
    if (room.code !== room.state.code) return revealToSelf(context, record);
    if (record.state === 'revealed') return {};
    const isUp = standingOf(room.state, room.code).questions.some((other) => other.id === id);
    const { outcome, moment } = isUp ? await tested(room, record) : { outcome: {}, moment: record.moment };
    return {
      ...outcome,
      controls: { ...outcome.controls, ...(record.locks && { locked: false }) },
      feed: message('feed.revealed'),
      write(tx) {
        tx.update(keys.question(id), { state: 'revealed', moment, locks: undefined });
        if (!isUp) tx.update(keys.asking, { shown: [...(tx.get(keys.asking)?.shown ?? []), id] });
      },
    };
  },
});

async function revealToSelf({ room }: Context & { room: Room }, record: QuestionRecord): Promise<Outcome> {
  const { place, owner = '' } = standingOf(room.state, room.code);
  if (place?.behind || !place?.progress.questions[place.index]?.includes(record.id))
    throw new Refusal('locked', 'refused.otherStep');
  const given = room.state.get(keys.answers(owner))?.[record.id];
  if (!given) throw new Refusal('bad-request', 'refused.answerFirst');
  if (given.tested) return {};
  const { outcome, moment } = await tested(room, { ...record, moment: null, hides: undefined });
  return {
    ...outcome,
    feed: message('feed.tested'),
    write: (tx) =>
      setIn(tx, keys.answers(owner), record.id, {
        ...(tx.get(keys.answers(owner))?.[record.id] ?? given),
        tested: moment,
      }),
  };
}

/** Makes the question's change and runs its ticks. `moment` is where the real outcome starts. */
async function tested(room: Room, record: QuestionRecord): Promise<{ outcome: Outcome; moment: Moment }> {
  const { question, moment: asked } = record;
  const { timeline: present } = room;
  const sameRun = asked?.room === room.code && asked.run === present.id && asked.tick <= present.tick;
  // The host may have gone to a world in which the question means nothing.
  if (asked && !sameRun && !suits(room, record)) return { outcome: {}, moment: asked };
  const made: Outcome = question.change
    ? await makeEdit(room, question.change)
    : { timeline: sameRun ? await hiddenRun(room, record) : undefined };
  const board = boardOf(made.timeline ?? present);
  const from = sameRun && !question.change ? asked.tick : board.tick;
  const tick = from + ticksAhead(question);
  const controls = tick > board.tick && !room.limit ? { playing: true, goal: { tick, fast: false } } : undefined;
  return { outcome: { ...made, controls }, moment: momentOf(question, { ...board, tick: from }) };
}

function suits({ timeline }: Room, { question, moment }: QuestionRecord): boolean {
  try {
    fitQuestion(question, timeline.model, timeline.replay.world.size);
    return question.kind !== 'square' || moment?.size === timeline.replay.world.size;
  } catch {
    return false;
  }
}

/** The run whose future was hidden, if its copy has been left as it was. That future may hold recorded changes. */
async function hiddenRun(
  { state, code, timeline }: Room,
  { hides, moment }: QuestionRecord,
): Promise<Timeline | undefined> {
  const untouched = timeline.head === moment?.tick && timeline.run.changes.length === timeline.record.changes;
  if (hides === undefined || !untouched || state.get(keys.run({ room: code, id: hides }))?.deleted !== false)
    return undefined;
  return (await Timeline.open(state, { room: code, id: hides }, 'head')).at(timeline.tick);
}

/** Chooses a text for the reveal, or takes it out again. */
export const pick = classCommand({
  fields: { question: natural, participant: word, picked: z.boolean() },
  may: hostOnly,
  decide({ classroom: { state } }, { question: id, participant, picked }) {
    const others = askedQuestion(state, id).picked.filter((author) => author !== participant);
    if (picked && !state.get(keys.answers(participant))?.[id]) throw new Refusal('not-found', 'refused.unknownAnswer');
    return { write: (tx) => tx.update(keys.question(id), { picked: picked ? [...others, participant] : others }) };
  },
});

/** Takes a question off the screens. Its answers are kept, and it takes no more. */
export const putAway = classCommand({
  fields: { question: natural },
  may: hostInClassRoom,
  decide({ classroom: { state } }, { question: id }) {
    const { locks, state: now } = askedQuestion(state, id);
    return {
      controls: locks && { locked: false },
      write(tx) {
        tx.update(keys.asking, { shown: tx.get(keys.asking)?.shown.filter((other) => other !== id) });
        tx.update(keys.question(id), { state: now === 'open' ? 'closed' : now, locks: undefined });
      },
    };
  },
});

function askedQuestion(state: ClassState, id: number): QuestionRecord {
  const record = state.get(keys.question(id));
  if (!record?.asked) throw new Refusal('not-found', 'refused.unknownQuestion');
  return record;
}
