// Writes a lesson and its questions into a class's records.

import { dequal } from 'dequal/lite';
import { carryOver, type Identified, matchQuestions, questionIdOf, questionsOf } from '../../../lessons/identity.ts';
import type { Lesson, Step } from '../../../lessons/lesson.ts';
import { isPrediction, kindOf, type Question } from '../../../lessons/question.ts';
import type { Model } from '../../../models/model.ts';
import type { GivenAnswer, Moment } from '../../../protocol/lesson-view.ts';
import type { Projection } from '../../../protocol/projection.ts';
import { Refusal } from '../../../refusal.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys, type Records } from '../../storage/records.ts';
import { type Transaction, withoutUndefined } from '../../storage/transaction.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { PROJECTION } from '../projector/records.ts';
import { setEntry, updateMark } from './answers.ts';
import { startAssignment } from './assignments.ts';
import { type AssignmentKeys, COUNTERS, latestKeys, type QuestionRecord } from './records.ts';

/** The number of questions in an assignment is limited because all of them are in memory while it is open. */
const MOST_QUESTIONS = 1000;

/** The run, tick, size and model of a room's board at present. */
export interface Board extends Omit<Moment, 'subject'> {
  model: Model;
}

export function boardOf({ record, tick, model, replay }: Timeline): Board {
  return { room: record.room, run: record.id, tick, size: replay.world.size, model };
}

export function momentOf(question: Question, { model, ...where }: Board): Moment {
  const subject = kindOf(question).subject?.(question);
  const place = model.series.findIndex(({ id }) => id === subject);
  const series = model.series[place];
  if (!series) return where;
  const { name, colour, isCount, decimals, named } = series;
  return { ...where, subject: { place, plural: name, colour, ...(!isCount && { decimals }), ...(named && { named }) } };
}

/** Adds a question to the latest assignment, and starts an assignment if the class has had none. */
export function addQuestion(
  tx: Transaction,
  fields: Pick<QuestionRecord, 'question'> & Partial<QuestionRecord>,
): number {
  const assignment = tx.get(latestKeys(tx).record) ? latestKeys(tx) : startAssignment(tx, null);
  const id = (tx.get(COUNTERS)?.lastQuestion ?? 0) + 1;
  if (id - (tx.get(assignment.record)?.firstQuestion ?? 1) >= MOST_QUESTIONS)
    throw new Refusal('limit', 'limit.questions', { limit: MOST_QUESTIONS });
  tx.update(COUNTERS, { lastQuestion: id });
  tx.put(assignment.question(id), { id, state: 'open', asked: false, moment: null, picked: [], ...fields });
  return id;
}

/**
 * Starts an assignment with a lesson, or gives the latest an edited file of the one that it is `continuing`. A question
 * that was reworded or moved keeps its answers, drafts and marks. If its answers no longer fit it, as when an option that
 * was chosen has gone, it is a new question, and they stay with the old one.
 */
export function installLesson(tx: Transaction, lesson: Lesson, continuing: boolean): void {
  const assignment = continuing ? latestKeys(tx) : startAssignment(tx, lesson.title);
  const before = tx.get(assignment.progress);
  const earlier = lessonQuestionsIn(tx, assignment);
  // A question that an earlier edit took out gets its answers back if it is put in again.
  const dropped = [...tx.all(assignment.question('')).values()].flatMap((record) =>
    record.step !== undefined && record.question.id !== undefined && !earlier.some(({ id }) => id === record.id)
      ? { ...record, identity: record.question.id }
      : [],
  );
  const matches = matchQuestions([...earlier, ...dropped.reverse()], questionsOf(lesson));
  const idOf = (question: Question, step: string): number => {
    const old = matches.shift();
    if (!old || !carryAnswersOver(tx, assignment, old, question)) return addQuestion(tx, { question, step });
    const isBack = dropped.includes(old) && old.state === 'closed' && !isPrediction(question);
    tx.update(assignment.question(old.id), { question, step, state: isBack ? 'open' : old.state });
    return old.id;
  };
  const questions = lesson.steps.map((step) => step.questions.map((question) => idOf(question, step.title)));
  for (const { id, asked, reached } of earlier) {
    if (questions.flat().includes(id)) continue;
    if (asked || reached)
      tx.update(assignment.question(id), {
        state: tx.get(assignment.question(id))?.state === 'revealed' ? 'revealed' : 'closed',
      });
    else tx.delete(assignment.question(id));
  }
  const edition = takeEdition(tx);
  const kept = before ?? ({ lesson: edition, pace: 'host', ownFrom: 0 } as const);
  tx.update(assignment.record, { title: lesson.title, lessonId: lesson.id });
  tx.put(assignment.lesson, lesson);
  tx.put(assignment.progress, { ...kept, ownFrom: Math.min(kept.ownFrom, questions.length - 1), edition, questions });
}

/** Takes the next edition number, for a lesson's file that has changed. Screens fetch the file again when they see it. */
export function takeEdition(tx: Transaction): number {
  const edition = (tx.get(COUNTERS)?.lastEdition ?? 0) + 1;
  tx.update(COUNTERS, { lastEdition: edition });
  return edition;
}

/** Lists the questions that are in an assignment's lesson now, each with its identity there. */
export function lessonQuestionsIn(records: Records, assignment: AssignmentKeys): (QuestionRecord & Identified)[] {
  return (records.get(assignment.progress)?.questions ?? []).flatMap((ids, step) =>
    ids.flatMap((id, place) => {
      const record = records.get(assignment.question(id));
      return record ? { ...record, identity: questionIdOf(record.question, step, place) } : [];
    }),
  );
}

/** Makes every answer to a question fit its new form, and returns false, with nothing changed, if any cannot. */
function carryAnswersOver(
  tx: Transaction,
  assignment: AssignmentKeys,
  { id, question: before }: QuestionRecord,
  after: Question,
): boolean {
  if (dequal(before, after)) return true;
  const carried = [...tx.all(assignment.answers(''))].flatMap(([student, { [id]: answer }]) =>
    answer ? { student, answer, value: carryOver(before, after, answer.value) } : [],
  );
  if (carried.some(({ value }) => value === undefined)) return false;
  const isSameMeasurement = dequal(kindOf(before).measurement?.(before), kindOf(after).measurement?.(after));
  for (const { student, answer, value = answer.value } of carried) {
    if (!isSameMeasurement) updateMark(tx, assignment, student, id, { expected: undefined });
    const others = answer.others?.flatMap((other) =>
      [carryOver(before, after, other)].filter((one) => one !== undefined),
    );
    // What the student was told of their answer must agree with the key as it now is.
    const isRight = kindOf(after).isRight?.(after, value, tx.get(assignment.marks(student))?.[id]?.expected);
    const told = isRight ? 'right' : answer.checked === 'wrong' ? 'wrong' : 'try-again';
    const now = withoutUndefined<GivenAnswer>({
      ...answer,
      value,
      others,
      checked: answer.checked && isRight !== undefined ? told : undefined,
    });
    if (!dequal(now, answer)) setEntry(tx, assignment.answers(student), id, now);
  }
  return true;
}

/** Closes an open prediction, since its outcome may be seen once the class moves on. Other questions stay open. */
export function closePrediction(tx: Transaction, id: number): void {
  const key = latestKeys(tx).question(id);
  const record = tx.get(key);
  if (record?.state === 'open' && isPrediction(record.question)) tx.update(key, { state: 'closed' });
}

/** Takes the questions that were asked on the spot off the screens, apart from those that are still open. */
export function dropFinishedQuestions(tx: Transaction): void {
  const { shown, question } = latestKeys(tx);
  const stillOpen = tx.get(shown)?.filter((id) => tx.get(question(id))?.state === 'open');
  if (stillOpen) tx.put(shown, stillOpen);
}

/** Notes that a room has reached a step, and asks that step's questions. */
export function enterStep(
  tx: Transaction,
  assignment: AssignmentKeys,
  index: number,
  board: Board,
  by: 'class' | 'other-board' | 'catching-up',
): void {
  const progress = tx.get(assignment.progress);
  if (!progress) return;
  tx.update(keys.room(board.room), { step: { lesson: progress.lesson, index } });
  const step = tx.get(assignment.lesson)?.steps[index];
  if (by === 'class' && step)
    tx.put(
      PROJECTION,
      progress.pace === 'own' ? { shows: 'board' } : projectionAt(step, progress.questions[index] ?? []),
    );
  for (const id of progress.questions[index] ?? []) {
    const key = assignment.question(id);
    const record = tx.get(key);
    if (!record || record.state === 'revealed' || (record.asked && by !== 'class')) continue;
    if (by !== 'catching-up')
      tx.update(key, {
        onlyAtOwnPace: progress.pace === 'own' && (!record.asked || record.onlyAtOwnPace) ? true : undefined,
      });
    const moment = momentOf(record.question, board);
    tx.update(key, by === 'catching-up' ? { reached: true, moment } : { asked: true, state: 'open', moment });
  }
}

/** The projector opens a step on its teams, or on a question if that is all that there is to do, or else on the board. */
function projectionAt({ work, questions, controls, round }: Step, ids: number[]): Projection {
  if (work === 'teams') return { shows: 'team-boards' };
  const prediction = questions.findIndex(isPrediction);
  const question = ids[prediction < 0 && controls?.length === 0 && !round ? 0 : prediction];
  return question === undefined ? { shows: 'board' } : { shows: 'question', question };
}

/**
 * Freezes revealed results; call it before the list of removed people changes. Otherwise a value that came or went just
 * as the feed named someone would be known as theirs.
 */
export function freezeResults(state: ClassState, tx: Transaction): void {
  const { question } = latestKeys(state);
  for (const { id, state: now, leftOut } of state.all(question('')).values())
    if (now === 'revealed' && !leftOut) tx.update(question(id), { leftOut: state.record.removed });
}

/** Returns a question that has been put to the class or, if `catchingUp`, that a student who is catching up has reached. */
export function askedQuestion(
  records: Records,
  assignment: AssignmentKeys,
  id: number,
  catchingUp = false,
): QuestionRecord {
  const record = records.get(assignment.question(id));
  if (!record || !(record.asked || (catchingUp && record.reached)))
    throw new Refusal('not-found', 'refused.unknownQuestion');
  return record;
}
