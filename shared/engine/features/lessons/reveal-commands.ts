// The commands that reveal a question and test it on the board, or put it away.

import { isPrediction, kindOf, ticksAhead } from '../../../lessons/question.ts';
import { fitQuestion } from '../../../lessons/read-question.ts';
import type { Moment } from '../../../protocol/lesson-view.ts';
import { describeChange } from '../../../protocol/marks.ts';
import { natural } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { warningsOf } from '../../../runs/start.ts';
import { type Message, message } from '../../../text/message.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand, classCommand, type Permission } from '../../core/command.ts';
import { jumpIfAny, NO_CHANGE, newTimelineOf, type StoredOutcome } from '../../core/outcome.ts';
import { hostInClassRoom, isFromHost, unlessLocked } from '../../core/permissions.ts';
import type { Room } from '../../core/room.ts';
import { keys } from '../../storage/records.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { makeEdit } from '../editing/commands.ts';
import { PROJECTION } from '../projector/records.ts';
import { setEntry } from './answers.ts';
import { lessonStateOf } from './lesson-state.ts';
import { askedQuestion, boardOf, momentOf } from './progress.ts';
import { latestKeys, type QuestionRecord } from './records.ts';

const mayReveal: Permission = (context) => {
  const { place } = lessonStateOf(context.classroom.state, context.code);
  // Only its owner and hosts can be on an own board.
  const isOwn = place?.ownPace && !isFromHost(context);
  return isOwn ? unlessLocked(context) : hostInClassRoom(context);
};

/**
 * The host shows the class's answers, or a student at their own pace commits to theirs. Either way the board then tests
 * them. If the command is sent again on another run, that run tests them too.
 */
export const reveal = boardCommand({
  fields: { question: natural },
  may: mayReveal,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  decide(context, { question: id }) {
    const { room } = context;
    const { assignment, catchingUp } = lessonStateOf(room.state, room.code);
    const record = askedQuestion(room.state, assignment, id, catchingUp);
    return room.code === room.state.code ? revealToClass(context, record) : revealToSelf(context, record);
  },
});

async function revealToClass(context: RoomContext, record: QuestionRecord): Promise<StoredOutcome> {
  const { room } = context;
  const { id, state, ran, question } = record;
  const { assignment, questions: shown } = lessonStateOf(room.state, room.code);
  const isShown = shown.some((other) => other.id === id);
  if (state === 'revealed' && (!isShown || ran === room.timeline.id)) return NO_CHANGE;
  const others = shown.filter((other) => other.id !== id && other.state === 'open' && isPrediction(other.question));
  const runs = isShown && (question.change !== undefined || ticksAhead(question) > 0);
  const {
    outcome,
    moment = record.moment,
    whyNotTested,
  } = runs ? await tryToTest(context, record, others.length > 0) : {};
  const change = outcome && question.change && describeChange(room.timeline.model, question.change);
  return {
    ...(outcome ?? NO_CHANGE),
    controls: { ...outcome?.controls, ...(record.locks && others.length === 0 && { locked: false }) },
    feed: change ? message('feed.revealedWith', { change }) : message('feed.revealed'),
    result: whyNotTested ? warningsOf([whyNotTested]) : undefined,
    write(tx) {
      tx.update(assignment.question(id), {
        state: 'revealed',
        moment,
        locks: undefined,
        ran: outcome ? moment?.run : ran,
      });
      if (record.locks && others[0]) tx.update(assignment.question(others[0].id), { locks: true });
      tx.put(PROJECTION, { shows: 'question', question: id });
      if (!isShown) tx.put(assignment.shown, [...(tx.get(assignment.shown) ?? []), id]);
    },
  };
}

/** Tests a question, or returns the reason that the board cannot. The class's answers are revealed either way. */
async function tryToTest(
  context: RoomContext,
  record: QuestionRecord,
  othersOpen: boolean,
): Promise<{ outcome?: StoredOutcome; moment?: Moment; whyNotTested?: Message }> {
  if (othersOpen) return { whyNotTested: message('reveal.othersOpen') };
  if (!questionFitsBoard(context.room, record)) return { whyNotTested: message('reveal.otherWorld') };
  return testOnBoard(context, record).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== 'limit') throw error;
    return { whyNotTested: message('reveal.atLimit', { reason: error.reason }) };
  });
}

async function revealToSelf(context: RoomContext, record: QuestionRecord): Promise<StoredOutcome> {
  const { room } = context;
  const { assignment, place, owner = '' } = lessonStateOf(room.state, room.code);
  if (place?.behind || !place?.progress.questions[place.index]?.includes(record.id))
    throw new Refusal('locked', 'refused.otherStep');
  const key = assignment.answers(owner);
  const given = room.state.get(key)?.[record.id];
  if (!given) throw new Refusal('bad-request', 'refused.answerFirst');
  if (given.tested?.room === room.code && given.tested.run === room.timeline.id) return NO_CHANGE;
  const { outcome, moment } = await testOnBoard(context, { ...record, moment: null });
  return {
    ...outcome,
    feed: message('feed.tested'),
    write(tx) {
      // The assignment may have closed, or the student been merged, while the test was being worked out.
      const latest = tx.get(key)?.[record.id];
      if (!latest) throw new Refusal('stale', 'refused.stale');
      setEntry(tx, key, record.id, { ...latest, tested: moment });
    },
  };
}

/** Makes the question's change and runs its ticks, from where it was asked if the room is still on that run. */
async function testOnBoard(
  context: RoomContext,
  record: QuestionRecord,
): Promise<{ outcome: StoredOutcome; moment: Moment }> {
  const { room } = context;
  const { question, moment: asked } = record;
  const { timeline: present } = room;
  const sameRun = asked?.room === room.code && asked.run === present.id;
  const from = sameRun ? asked.tick : present.tick;
  const start = from === present.tick ? present : await present.at(from);
  let made: StoredOutcome = jumpIfAny(sameRun ? await hiddenRun(room, record) : undefined);
  if (question.change) {
    const edited = await makeEdit(context, question.change, { timeline: start, use: 'lesson' });
    made = start === present ? edited : { kind: 'jump', timeline: edited.timeline };
  }
  const board = boardOf(newTimelineOf(made) ?? present);
  const tick = from + ticksAhead(question);
  const controls = tick > board.tick ? { playing: true, goal: { tick, fast: false } } : undefined;
  return { outcome: { ...made, controls, forLesson: true }, moment: momentOf(question, { ...board, tick: from }) };
}

/** Returns whether a question still fits the board, since the host may have gone to a world where it means nothing. */
function questionFitsBoard({ timeline }: Room, { question, moment }: QuestionRecord): boolean {
  try {
    fitQuestion(question, timeline.model, timeline.replay.world.size);
    return kindOf(question).refersTo !== 'square' || moment?.size === timeline.replay.world.size;
  } catch {
    return false;
  }
}

/** Reopens the run whose future a question hid, if its copy is untouched. That future may hold recorded changes. */
async function hiddenRun(
  { state, code, timeline }: Room,
  { hides, moment }: QuestionRecord,
): Promise<Timeline | undefined> {
  const untouched = timeline.head === moment?.tick && timeline.run.changes.length === timeline.record.changes;
  if (hides === undefined || !untouched || state.get(keys.run({ room: code, id: hides }))?.deleted !== false)
    return undefined;
  return (await Timeline.open(state, { room: code, id: hides }, 'head')).at(timeline.tick);
}

/** Takes a question off the screens. Its answers are kept, and it takes no more. */
export const putAway = classCommand({
  fields: { question: natural },
  may: hostInClassRoom,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide({ classroom: { state } }, { question: id }) {
    const assignment = latestKeys(state);
    const { locks, state: now } = askedQuestion(state, assignment, id);
    return {
      kind: 'records',
      controls: locks && { locked: false },
      write(tx) {
        tx.put(assignment.shown, tx.get(assignment.shown)?.filter((other) => other !== id) ?? []);
        tx.update(assignment.question(id), { state: now === 'open' ? 'closed' : now, locks: undefined });
      },
    };
  },
});
