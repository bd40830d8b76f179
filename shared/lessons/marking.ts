// The rules of marking: what a question is worth, what an answer earns, and what must be kept from students.

import type { GivenAnswer, Mark } from '../protocol/lesson-view.ts';
import { summarise } from '../statistics.ts';
import { isPrediction, kindOf, type Question } from './question.ts';
import type { Measurement } from './question-kinds/kind.ts';

export const LONGEST_COMMENT = 1000;

/** Unless it says otherwise, a question is worth what its key is, a prediction 1, and anything else nothing. */
export function pointsOf(question: Question): number {
  return question.points ?? (kindOf(question).keyPoints(question) || Number(isPrediction(question)));
}

export function marksItself(question: Question): boolean {
  const { isFreeText, keyPoints } = kindOf(question);
  return isPrediction(question) || (!isFreeText && keyPoints(question) > 0);
}

/** Returns the question without the fields that give its answer away. What it is worth can still be told. */
export function withoutKey(question: Question): Question {
  const { keyFields } = kindOf(question);
  const kept = Object.entries(question).filter(([field]) => !keyFields.includes(field));
  if (kept.length === Object.keys(question).length) return question;
  return { ...Object.fromEntries(kept), points: pointsOf(question) } as Question;
}

/** What has been noted about one answer: the key that was measured for it, and whatever the teacher has given it. */
export interface Marking {
  expected?: number;
  points?: number;
  comment?: string;
}

/** Returns an answer's mark. The teacher's comes first, then a prediction's credit for being made, and then the key's. */
export function markOf(
  question: Question,
  answer: GivenAnswer | undefined,
  { expected, points, comment }: Marking = {},
): Mark {
  const outOf = pointsOf(question);
  const common = { outOf, comment, expected };
  if (points !== undefined) return { ...common, state: 'marked', by: 'teacher', points: Math.min(points, outOf) };
  if (!answer) return { ...common, state: 'unanswered' };
  if (isPrediction(question)) return { ...common, state: 'marked', by: 'prediction', points: outOf };
  // An answer that was revised after its key had been shown proves nothing, so the teacher decides.
  const isRight =
    answer.revised && answer.late ? undefined : kindOf(question).isRight?.(question, answer.value, expected);
  if (isRight !== undefined) return { ...common, state: 'marked', by: 'key', points: isRight ? outOf : 0 };
  return { ...common, state: outOf > 0 ? 'not-marked' : 'no-points' };
}

/** Whether an answer waits for the teacher. A text does even if it has no points, until it has been given a comment. */
export function needsMarking(question: Question, { state, comment }: Mark): boolean {
  return (
    state === 'not-marked' ||
    (state === 'no-points' && kindOf(question).isFreeText && question.points !== 0 && !comment)
  );
}

/** Measures a series, given its value at each tick of the span. */
export function measured({ what }: Measurement, values: readonly number[]): number {
  const rows = values.map((value) => [value]);
  const value = what === 'final' ? (values.at(-1) ?? 0) : summarise(rows, 0, 0, rows.length - 1)[what];
  return Number(value.toFixed(6));
}
