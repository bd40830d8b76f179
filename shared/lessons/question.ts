import type { BoardEdit } from '../runs/run.ts';
import { choice } from './question-kinds/choice.ts';
import { curve } from './question-kinds/curve.ts';
import type { QuestionKind } from './question-kinds/kind.ts';
import { number } from './question-kinds/number.ts';
import { square } from './question-kinds/square.ts';
import { text } from './question-kinds/text.ts';

/** Every kind of question. The page has a table with the same keys, which says how each is shown. */
export const QUESTION_KINDS = { choice, number, text, square, curve };

export type KindName = keyof typeof QUESTION_KINDS;

export const LONGEST_PROMPT = 500;
export const MOST_TICKS_AHEAD = 2000;

interface Common {
  /** The question's identity in its lesson. It stays the same when the question is reworded or moved. */
  id?: string;
  prompt: string;
  /** What the question is worth. `pointsOf` gives the default. */
  points?: number;
  hint?: string;
  /** If set, a student is told at once whether they are right, and may change a wrong answer once. */
  secondTry?: boolean;
  /** Whether the outcome is withheld while the question is open. `isPrediction` gives the default. */
  predict?: boolean;
  /** Revealing the question applies `change` to the board, and then runs it for `ticks`. */
  change?: BoardEdit;
  ticks?: number;
}

/** The fields that only questions of one kind have. */
export type OwnFields<Name extends KindName> =
  (typeof QUESTION_KINDS)[Name] extends QuestionKind<infer Own> ? Own : never;

export type Question = { [Name in KindName]: Common & { kind: Name } & OwnFields<Name> }[KindName];

export function kindOf({ kind }: Question): QuestionKind {
  return QUESTION_KINDS[kind];
}

/** Unless its author says otherwise, a question is a prediction if it refers to the board or is tested on it. */
export function isPrediction(question: Question): boolean {
  const { predict, change, ticks } = question;
  return predict ?? (kindOf(question).refersTo !== 'nothing' || change !== undefined || ticks !== undefined);
}

export function ticksAhead(question: Question): number {
  return question.ticks ?? kindOf(question).usualTicks;
}

/** How much of the past a sketch shows, as a share of the ticks that are sketched. */
const PAST_SHOWN = 0.4;

/** Returns the span of the real curve to show with a sketch asked at `tick`. It includes later ticks once `known`. */
export function curveSpan(question: Question, tick: number, known: boolean): [first: number, last: number] {
  const measurement = kindOf(question).measurement?.(question);
  if (measurement && known) return [measurement.from, measurement.to];
  const ahead = ticksAhead(question);
  return [Math.max(0, tick - Math.ceil(ahead * PAST_SHOWN)), known ? tick + ahead : tick];
}
