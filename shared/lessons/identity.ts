// Tells which lesson, and which of its questions, is the same one after an edit or in another class.

import { dequal } from 'dequal/lite';
import type { Lesson } from './lesson.ts';
import { kindOf, type Question, ticksAhead } from './question.ts';
import type { AnswerValue } from './question-kinds/kind.ts';

/** A lesson with no id is identified by its title. */
export const lessonIdOf = ({ id, title }: Pick<Lesson, 'id' | 'title'>): string => id ?? title;

/** A question with no id is identified by its position, such as "2.1" for the first of the second step. */
export const questionIdOf = ({ id }: Question, step: number, place: number): string => id ?? `${step + 1}.${place + 1}`;

export interface Identified {
  identity: string;
  question: Question;
}

export function questionsOf({ steps }: Lesson): Identified[] {
  return steps.flatMap(({ questions }, step) =>
    questions.map((question, place) => ({ question, identity: questionIdOf(question, step, place) })),
  );
}

/** Writes out the identities that a lesson and its questions already have, so that they outlast any edit. */
export function withIdentities(lesson: Lesson): Lesson {
  const taken = new Set(lesson.steps.flatMap(({ questions }) => questions.map(({ id }) => id)));
  const steps = lesson.steps.map((step, at) => ({
    ...step,
    questions: step.questions.map((question, place) => {
      const id = questionIdOf(question, at, place);
      return { ...question, id: question.id === undefined && taken.has(id) ? `${id}+` : id };
    }),
  }));
  return { ...lesson, id: lessonIdOf(lesson), steps };
}

/**
 * The ways of telling that two questions are the same one, with the surest first. A matching position comes last, since
 * another question may have been inserted before it.
 */
const MATCH_RULES: ((old: Identified, now: Identified) => boolean)[] = [
  (old, now) => old.identity === now.identity && (old.question.id ?? now.question.id) !== undefined,
  (old, now) => dequal(old.question, now.question),
  (old, now) =>
    (old.question.id === undefined || now.question.id === undefined) && old.question.prompt === now.question.prompt,
  (old, now) => old.identity === now.identity,
];

/** Finds, for each of a lesson's questions, the one that it was in an earlier edition. */
export function matchQuestions<Old extends Identified>(
  earlier: readonly Old[],
  present: readonly Identified[],
): (Old | undefined)[] {
  const unmatched = new Set(earlier);
  const matches = present.map((): Old | undefined => undefined);
  for (const isSame of MATCH_RULES) {
    for (const [place, now] of present.entries()) {
      const old =
        matches[place] ?? [...unmatched].find((one) => one.question.kind === now.question.kind && isSame(one, now));
      if (old) unmatched.delete(old);
      matches[place] = old;
    }
  }
  return matches;
}

/** Returns what an answer becomes when its question is edited, or undefined if it no longer answers that question. */
export function carryOver(before: Question, after: Question, value: AnswerValue): AnswerValue | undefined {
  const kind = kindOf(after);
  if (before.kind !== after.kind || (kind.refersTo === 'run' && ticksAhead(before) !== ticksAhead(after)))
    return undefined;
  return kind.carryOver ? kind.carryOver(before, after, value) : value;
}

/** Two different lessons may share a title, so a lesson with no id of its own must also have half of these questions. */
export function hasQuestionsOf(lesson: Lesson, questions: readonly Identified[]): boolean {
  const prompts = questionsOf(lesson).map(({ question }) => question.prompt);
  const shared = questions.filter(({ question }) => prompts.includes(question.prompt));
  return lessonIdOf(lesson) !== lesson.title || shared.length >= Math.floor(questions.length / 2);
}
