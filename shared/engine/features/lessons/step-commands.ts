// The commands that give a class a lesson, and take it through the steps.

import { dequal } from 'dequal/lite';
import { z } from 'zod';
import { item } from '../../../item.ts';
import { lessonIdOf } from '../../../lessons/identity.ts';
import { type Lesson, worldStepOf } from '../../../lessons/lesson.ts';
import { isPrediction } from '../../../lessons/question.ts';
import { lessonFrom } from '../../../lessons/shipped/index.ts';
import { loadAtStart } from '../../../models/workload.ts';
import { PACES } from '../../../protocol/lesson-view.ts';
import { natural } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { readOpening } from '../../../runs/opening.ts';
import type { Edit } from '../../../runs/run.ts';
import { message } from '../../../text/message.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand, classCommand, type Permission } from '../../core/command.ts';
import { switchTo } from '../../core/new-run.ts';
import { jumpIfAny, NO_CHANGE, type StoredOutcome } from '../../core/outcome.ts';
import { checkLoad } from '../../core/overload.ts';
import { hostInClassRoom, hostOnly, isFromHost, mayControlRoom, membersOnly } from '../../core/permissions.ts';
import { STOPPED } from '../../core/stepping.ts';
import { checkRoomForRun, checkSpace } from '../../shares/space.ts';
import { keys } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { makeEdit } from '../editing/commands.ts';
import { boardProjection, PROJECTION } from '../projector/records.ts';
import { gatherClass } from '../teams/boards.ts';
import { forkOf } from '../teams/caption.ts';
import { forgetUndo } from '../undo/history.ts';
import { isCatchingUp } from './assignments.ts';
import { checkSteps, stepLimits } from './check-steps.ts';
import { lessonStateOf, type Place, PREDICTING } from './lesson-state.ts';
import { runCancellably } from './preparation.ts';
import { boardOf, closePrediction, dropFinishedQuestions, enterStep, installLesson } from './progress.ts';
import { latestKeys } from './records.ts';

/**
 * Sets the lesson from a file or a shipped lesson's id, or ends it if null. With `edited`, the class keeps its step.
 */
export const setLesson = boardCommand({
  fields: { lesson: z.unknown(), edited: z.boolean().optional() },
  may: hostInClassRoom,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  async decide(context, { lesson: given, edited }) {
    const { state, code } = context.room;
    const { place } = lessonStateOf(state, code);
    if (given === null)
      return place
        ? {
            kind: 'records',
            drawsAttention: true,
            write: (tx) => endLesson(context, tx, place),
            feed: message('feed.endedLesson'),
          }
        : NO_CHANGE;
    checkSpace(context, 'lesson');
    const lesson = lessonFrom(state.env.models, given);
    await runCancellably(context.room, (onSlice) => checkSteps(state, lesson, onSlice));
    const continues = Boolean(edited && place);
    const index = place && continues ? stepIndexIn(lesson, place) : 0;
    const worldIn = (one: Lesson, step: number): unknown => one.steps[worldStepOf(one, step)]?.world;
    const sameWorld = place && continues && dequal(worldIn(place.lesson, place.index), worldIn(lesson, index));
    const outcome = await takeClassToStep(
      context,
      lesson,
      index,
      sameWorld ? undefined : await openWorldOfStep(context, lesson, index),
      Boolean(sameWorld) && dequal(place?.step.round, lesson.steps[index]?.round),
    );
    return {
      ...outcome,
      feed: message(continues ? 'feed.editedLesson' : 'feed.beganLesson'),
      write(tx) {
        const lockedByQuestion = [...tx.all(latestKeys(tx).question('')).values()].some(({ locks }) => locks);
        if (lockedByQuestion && !continues) tx.setControls(code, { locked: false });
        installLesson(tx, lesson, continues);
        if (place && continues) keepPlaces(tx, code, place, lesson);
        outcome.write?.(tx);
      },
    };
  },
});

/** Keeps every other board, and every student who goes at their own pace, on the same step of an edited lesson. */
function keepPlaces(tx: Transaction, classCode: string, before: Place, lesson: Lesson): void {
  const moved = (index: number): number => {
    const step = before.lesson.steps[index];
    return step ? stepIndexIn(lesson, { step, index }) : index;
  };
  for (const [code, { step }] of tx.all(keys.room('')))
    if (code !== classCode && step?.lesson === before.progress.lesson)
      tx.update(keys.room(code), { step: { ...step, index: moved(step.index) } });
  const assignment = latestKeys(tx);
  for (const [student, index] of tx.all(assignment.step(''))) tx.put(assignment.step(student), moved(index));
}

/** Finds a step's index in an edited lesson by its title or its first question, or else stays as near as it can to the old index. */
function stepIndexIn({ steps }: Lesson, { step, index }: Pick<Place, 'step' | 'index'>): number {
  const hasItsQuestion = steps.findIndex(({ questions }) =>
    questions.some(({ id }) => id !== undefined && id === step.questions[0]?.id),
  );
  const titled = steps[index]?.title === step.title ? index : steps.findIndex(({ title }) => title === step.title);
  const found = titled < 0 ? hasItsQuestion : titled;
  return found < 0 ? Math.min(index, steps.length - 1) : found;
}

function endLesson({ classroom }: RoomContext, tx: Transaction, { progress }: Place): void {
  for (const id of progress.questions.flat()) closePrediction(tx, id);
  tx.update(latestKeys(tx).progress, { ended: true, pace: 'host' });
  gatherClass(classroom, tx);
}

const mayChangeStep: Permission = (context) =>
  (context.code === context.classroom.state.code ? hostOnly : mayControlRoom)(context);

/** A student's own board is set up for its step even while it is locked, or they would answer about another board. */
const mayStep: Permission = (context) => {
  const { owner, place } = lessonStateOf(context.classroom.state, context.code);
  return owner && place?.behind ? membersOnly(context) : mayChangeStep(context);
};

/**
 * Goes to a step. In the class's room the host takes everyone there. A team's board is set up for the class's step, and
 * a self-paced student's board for their own. `again` starts the present step afresh.
 */
export const lessonStep = boardCommand({
  fields: { step: natural, again: z.boolean().optional() },
  may: mayStep,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  async decide(context, { step: index, again }) {
    const { room } = context;
    const { state, code } = room;
    const { place, predicting } = lessonStateOf(state, code);
    if (!place) throw new Refusal('not-found', 'refused.noLesson');
    const { lesson, behind, ownPace } = place;
    if (index >= lesson.steps.length)
      throw new Refusal('not-found', 'refused.unknownStep', { last: lesson.steps.length - 1 });
    const refusal = index !== place.index && mayChangeStep(context);
    if (refusal) throw refusal;
    if (index === place.index && !behind && !again) return NO_CHANGE;
    const keepsBoard = !again && canKeepBoard(place, index, code === state.code);
    const isLed = code !== state.code && !ownPace;
    const went = isLed ? 'feed.followedStep' : 'feed.lessonStep';
    const feed = message(index === place.index && !behind ? 'feed.stepAgain' : went, { step: index + 1 });
    if (code === state.code)
      return {
        ...(await takeClassToStep(
          context,
          lesson,
          index,
          keepsBoard ? undefined : await openWorldOfStep(context, lesson, index),
        )),
        feed,
      };

    if (!ownPace && index !== place.index) throw new Refusal('host-only', 'refused.hostPaces');
    if (ownPace && index > place.index && !isFromHost(context)) {
      if (predicting) throw PREDICTING;
      if (index > place.index + 1) throw new Refusal('locked', 'refused.oneStepAtATime');
    }
    if (keepsBoard || ownPace || item(lesson.steps, index).world || lesson.steps[worldStepOf(lesson, index)]?.ownSeed)
      return {
        ...(await setUp(
          context,
          lesson,
          index,
          keepsBoard ? undefined : await openWorldOfStep(context, lesson, index),
        )),
        feed,
      };
    return context.classroom.rooms.use(state.code, async (source) => {
      source.checkRunning();
      return { ...(await setUp(context, lesson, index, await source.timeline.copy(room.nextRun))), source, feed };
    });
  },
});

/** Cancels the setting up of a step. It is a class command because the step is holding up the room's queue. */
export const cancelStep = classCommand({
  fields: {},
  may: mayStep,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide({ classroom, code }) {
    const preparation = classroom.rooms.peek(code)?.preparation;
    if (preparation) preparation.cancelled = true;
    return NO_CHANGE;
  },
});

/** Returns whether a board carries over into a step. A team's does only from a step in which it was being worked on. */
function canKeepBoard({ lesson, setUpFor, ownPace }: Place, index: number, isClassRoom: boolean): boolean {
  if (setUpFor === undefined || setUpFor === index) return setUpFor === index;
  const [from, to] = [item(lesson.steps, setUpFor), item(lesson.steps, index)];
  const wasInUse = isClassRoom || ownPace || (from.work === to.work && setUpFor === index - 1);
  return wasInUse && !to.world && worldStepOf(lesson, index) === worldStepOf(lesson, setUpFor);
}

/**
 * Takes the class's own room to a step, on the `opened` world or else on its present board. `stays` is for an edit of
 * the lesson that leaves the class where it is, so that the round and the projector are left alone.
 */
async function takeClassToStep(
  context: RoomContext,
  lesson: Lesson,
  index: number,
  opened: Timeline | undefined,
  stays = false,
): Promise<StoredOutcome> {
  const { classroom, room } = context;
  const { state, timeline: present } = room;
  const { place } = lessonStateOf(state, room.code);
  const { work, questions } = item(lesson.steps, index);
  const rewound = !opened && questions.some(isPrediction) && present.tick < present.head;
  const outcome = await setUp(context, lesson, index, rewound ? await present.copy(room.nextRun) : opened, stays);
  return {
    ...outcome,
    drawsAttention: stays ? undefined : true,
    write(tx) {
      const projection = tx.get(PROJECTION);
      if (tx.get(latestKeys(tx).progress)?.pace === 'host') {
        for (const id of place?.progress.questions[place.index] ?? []) closePrediction(tx, id);
        if (work === 'together') gatherClass(classroom, tx);
      }
      dropFinishedQuestions(tx);
      outcome.write?.(tx);
      if (stays && projection) tx.put(PROJECTION, projection);
    },
  };
}

/**
 * Pauses the room at a step, on `timeline` or else on its present board. Unless `stays` is set, it also opens the
 * step's round, or ends any play if the step has none.
 */
async function setUp(
  context: RoomContext,
  lesson: Lesson,
  index: number,
  timeline: Timeline | undefined,
  stays = false,
): Promise<StoredOutcome> {
  const { room } = context;
  const { state, code } = room;
  const { speed = room.controls.speed, round } = item(lesson.steps, index);
  const board = timeline ?? room.timeline;
  const { assignment, place, owner, catchingUp } = lessonStateOf(state, code);
  const inPlay = !['none', 'over'].includes(board.replay.world.players?.stage ?? 'none');
  const edit: Edit | false = round ? { type: 'round', ...round } : inPlay && { type: 'endRound' };
  const made = edit && !stays ? await makeEdit(context, edit, { timeline: board, use: 'lesson' }) : undefined;
  return {
    ...(timeline ? jumpIfAny(made?.timeline ?? timeline) : (made ?? NO_CHANGE)),
    stored: () => room.inputs.waiting.clear(),
    controls: { ...(timeline ? switchTo(timeline).controls : STOPPED), speed },
    final: true,
    forLesson: true,
    write(tx) {
      const entered = boardOf(made?.timeline ?? board);
      if (code === state.code) enterStep(tx, latestKeys(tx), index, entered, 'class');
      else {
        // The host may have started another lesson while this board was being set up.
        if (lessonStateOf(state, code).place?.progress.lesson !== place?.progress.lesson)
          throw new Refusal('stale', 'refused.stale');
        enterStep(tx, assignment, index, entered, catchingUp ? 'catching-up' : 'other-board');
        if (owner && place?.ownPace) tx.put(assignment.step(owner), index);
      }
      if (timeline && code !== state.code)
        tx.update(keys.room(code), { fork: forkOf(state, made?.timeline ?? timeline) });
      tx.delete(keys.overlay(code));
      forgetUndo(tx, code);
    },
  };
}

/** Starts a run of the world that a step is done in, and plays it to the tick on which the step opens. */
function openWorldOfStep(context: RoomContext, lesson: Lesson, index: number): Promise<Timeline> {
  const { room } = context;
  const { state, nextRun } = room;
  checkSpace(context, 'lesson');
  checkRoomForRun(state);
  const { world = {}, ownSeed } = lesson.steps[worldStepOf(lesson, index)] ?? {};
  const { model, run, ticks } = readOpening(state.env.models, world);
  const { owner } = state.room(room.code);
  if (ownSeed && owner) run.seed = seedFor(state.env.secrets.hash(`${owner} ${lessonIdOf(lesson)}`));
  checkLoad(state.env.limits, loadAtStart(model, run.params));
  const origin = { how: message('start.step', { step: index + 1 }), given: false };
  const checkLimits = stepLimits(state);
  return runCancellably(room, (onSlice) =>
    Timeline.begin(state, nextRun, run, origin, ticks, (...slice) => {
      onSlice();
      checkLimits(...slice);
    }),
  );
}

/** Turns a hash into a seed of six digits. */
const seedFor = (hash: string): number =>
  100_000 + [...hash].reduce((sum, letter) => (sum * 67 + letter.charCodeAt(0)) % 899_981, 0);

export const lessonPace = classCommand({
  fields: { pace: z.enum(PACES) },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide({ classroom }, { pace }) {
    const { state } = classroom;
    const { place, assignment } = lessonStateOf(state, state.code);
    if (!place) throw new Refusal('not-found', 'refused.noLesson');
    if (place.progress.pace === pace) return NO_CHANGE;
    return {
      kind: 'records',
      feed: message(`feed.pace.${pace}`),
      write(tx) {
        tx.update(assignment.progress, { pace, ownFrom: place.index });
        tx.put(PROJECTION, boardProjection(classroom));
        if (pace === 'host') return gatherClass(classroom, tx);
        for (const id of place.progress.questions.flat())
          if (tx.get(assignment.question(id))?.state === 'closed')
            tx.update(assignment.question(id), { state: 'open' });
        for (const student of tx.all(assignment.step('')).keys())
          if (!isCatchingUp(tx, assignment, student)) tx.delete(assignment.step(student));
        for (const [code, { step, catchUp }] of tx.all(keys.room('')))
          if (catchUp === undefined && step?.index !== place.index) tx.update(keys.room(code), { step: undefined });
      },
    };
  },
});
