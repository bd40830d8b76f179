// Writes a lesson and its questions into a class's records.

import { dequal } from 'dequal/lite';
import type { Lesson } from '../../../lessons/lesson.ts';
import { isPrediction, kindOf, type Question } from '../../../lessons/question.ts';
import type { Model } from '../../../models/model.ts';
import type { Moment } from '../../../protocol/lesson-view.ts';
import { Refusal } from '../../../refusal.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { type Key, keys } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { lessonKeys, type QuestionRecord } from './records.ts';

/** The number of questions is limited because all of them are in memory while their class is. */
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
  const { name, colour, isCount, decimals } = series;
  return { ...where, subject: { place, plural: name, colour, ...(!isCount && { decimals }) } };
}

export function addQuestion(
  tx: Transaction,
  fields: Pick<QuestionRecord, 'question'> & Partial<QuestionRecord>,
): number {
  const { last, shown } = tx.get(lessonKeys.asking) ?? { last: 0, shown: [] };
  if (last >= MOST_QUESTIONS) throw new Refusal('limit', 'limit.questions', { limit: MOST_QUESTIONS });
  const id = last + 1;
  tx.put(lessonKeys.asking, { last: id, shown });
  tx.put(lessonKeys.question(id), { id, state: 'open', asked: false, moment: null, picked: [], ...fields });
  return id;
}

/**
 * Gives the class a lesson, or an edited file of the one that it is `continuing`. A question that is unchanged keeps its
 * answers. One that was reworded is a new question, and the old one's answers stay with the words that they answered.
 */
export function installLesson(tx: Transaction, lesson: Lesson, continuing: boolean): void {
  const before = tx.get(lessonKeys.progress);
  const unmatched = new Set(before?.questions.flat());
  const idOf = (question: Question, step: string): number => {
    const same = [...unmatched].find((id) => continuing && dequal(tx.get(lessonKeys.question(id))?.question, question));
    if (same === undefined) return addQuestion(tx, { question, step });
    unmatched.delete(same);
    tx.update(lessonKeys.question(same), { step });
    return same;
  };
  const questions = lesson.steps.map((step) => step.questions.map((question) => idOf(question, step.title)));
  retireQuestions(tx, [...unmatched]);
  const edition = (before?.edition ?? 0) + 1;
  const kept = continuing && before ? before : ({ lesson: edition, pace: 'host', ownFrom: 0 } as const);
  tx.put(lessonKeys.lesson, lesson);
  tx.put(lessonKeys.progress, { ...kept, ownFrom: Math.min(kept.ownFrom, questions.length - 1), edition, questions });
}

/** Retires questions that have left the lesson. Those never asked are deleted, and open predictions are closed. */
export function retireQuestions(tx: Transaction, ids: number[]): void {
  for (const id of ids) {
    if (tx.get(lessonKeys.question(id))?.asked) closePrediction(tx, id);
    else tx.delete(lessonKeys.question(id));
  }
}

/** Closes an open prediction, since its outcome may be seen once the class moves on. Other questions stay open. */
export function closePrediction(tx: Transaction, id: number): void {
  const record = tx.get(lessonKeys.question(id));
  if (record?.state === 'open' && isPrediction(record.question))
    tx.update(lessonKeys.question(id), { state: 'closed' });
}

/** Notes that a room has reached a step, and asks that step's questions. */
export function enterStep(tx: Transaction, index: number, board: Board, isClassRoom: boolean): void {
  const progress = tx.get(lessonKeys.progress);
  if (!progress) return;
  tx.update(keys.room(board.room), { step: { lesson: progress.lesson, index } });
  for (const id of progress.questions[index] ?? []) {
    const record = tx.get(lessonKeys.question(id));
    if (!record || record.state === 'revealed' || (record.asked && !isClassRoom)) continue;
    tx.update(lessonKeys.question(id), { asked: true, state: 'open', moment: momentOf(record.question, board) });
  }
}

/**
 * Freezes revealed results; call it before the list of removed people changes. Otherwise a value that came or went just
 * as the feed named someone would be known as theirs.
 */
export function freezeResults(state: ClassState, tx: Transaction): void {
  for (const { id, state: now, leftOut } of state.all(lessonKeys.question('')).values())
    if (now === 'revealed' && !leftOut) tx.update(lessonKeys.question(id), { leftOut: state.record.removed });
}

export function askedQuestion(state: ClassState, id: number): QuestionRecord {
  const record = state.get(lessonKeys.question(id));
  if (!record?.asked) throw new Refusal('not-found', 'refused.unknownQuestion');
  return record;
}

/** Sets or drops one question's entry in a participant's record. */
export function setIn<T>(tx: Transaction, key: Key<Record<number, T>>, id: number, value: T | undefined): void {
  const { [id]: _, ...others } = tx.get(key) ?? {};
  const all = value === undefined ? others : { ...others, [id]: value };
  if (Object.keys(all).length > 0) tx.put(key, all);
  else tx.delete(key);
}
