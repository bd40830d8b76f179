import type { BoardEdit } from '../runs/run.ts';

export const KINDS = ['choice', 'number', 'text', 'square', 'curve'] as const;

export const LONGEST_PROMPT = 500;
export const LONGEST_OPTION = 120;
export const MOST_OPTIONS = 8;
export const LONGEST_ANSWER = 3000;
export const MOST_TICKS_AHEAD = 2000;
export const USUAL_TICKS_AHEAD = 200;

interface Common {
  prompt: string;
  /** Whether the outcome is kept back while it is open. See `isPrediction` for when this is left out. */
  predict?: boolean;
  /** What revealing it does to the board: this change, and then this many ticks. */
  change?: BoardEdit;
  ticks?: number;
}

export type Question = Common &
  (
    | { kind: 'choice'; options: string[] }
    | { kind: 'number' | 'text' | 'square' }
    /** `max` is the top of the sketch's scale. */
    | { kind: 'curve'; species?: string; max?: number }
  );

/** An option's place, a number, a text, a square, or a curve's counts at even steps from now to its last tick. */
export type AnswerValue = number | string | number[];

export function isPrediction({ predict, kind, change, ticks }: Question): boolean {
  return predict ?? (kind === 'curve' || kind === 'square' || change !== undefined || ticks !== undefined);
}

export function ticksAhead({ kind, ticks }: Question): number {
  return ticks ?? (kind === 'curve' ? USUAL_TICKS_AHEAD : 0);
}

/** How much of the past a sketch shows, as a share of the ticks that are sketched. */
const PAST_SHOWN = 0.4;

/** The ticks of the real curve that go with a sketch asked at `tick`. Those after it are shown only once they are `known`. */
export function curveSpan(question: Question, tick: number, known: boolean): [first: number, last: number] {
  const ahead = ticksAhead(question);
  return [Math.max(0, tick - Math.ceil(ahead * PAST_SHOWN)), known ? tick + ahead : tick];
}
