import type { z } from 'zod';
import type { Model } from '../../models/model.ts';
import type * as parsing from '../../protocol/parse.ts';
import type { Message } from '../../text/message.ts';

/** An answer: an option's index, a number, a text, a square, or a curve's counts at even steps to its last tick. */
export type AnswerValue = number | string | number[];

/** No number in a question or an answer is larger than this. */
export const LARGEST_NUMBER = 1e9;

/** The most points that one question can be worth. */
export const LARGEST_MARK = 100;

/** `change` is the value at the end of a span less that at its start, and `final` is the value at its end. */
export const MEASURED = ['mean', 'least', 'greatest', 'change', 'final'] as const;

/** Something to read off a run: one series, over the ticks `from` to `to` inclusive. */
export interface Measurement {
  what: (typeof MEASURED)[number];
  series: string;
  from: number;
  to: number;
}

/** The schema builders. They are passed to each kind, so that a page that only shows questions need not load zod. */
export type Schemas = Pick<typeof parsing, 'because' | 'listOf' | 'word' | 'filledLine' | 'paragraph'> & {
  z: typeof z;
};

/** The size of the board that a question is about, and the decimal places of its series. */
export interface About {
  size: number;
  decimals: number;
}

/** The rules for one kind of question. `Own` is the fields that only questions of that kind have. */
export interface QuestionKind<Own extends object = object> {
  fields(schemas: Schemas): { [Field in keyof Own]-?: z.ZodType<Own[Field]> };
  /** Returns the schema of an answer. */
  answer(schemas: Schemas, question: Own, about: About, given: unknown): z.ZodType<AnswerValue>;
  /**
   * True if students answer in their own words. Such an answer reaches the projector only once the host has picked it.
   * It is also accepted after the reveal, and can have a snapshot attached.
   */
  isFreeText: boolean;
  /** What an answer refers to: a square on a board of the same size, or the run from the question's tick on. */
  refersTo: 'nothing' | 'square' | 'run';
  /** How many ticks the board runs at the reveal, where the question does not say. */
  usualTicks: number;
  /** The most answers that are sent to the class at the reveal. */
  mostResults: number;
  /** The fields that give the answer away, which no student is sent before the reveal. */
  keyFields: readonly string[];
  /** Returns the points that the question's key is worth where the question does not say, which is 0 if it has no key. */
  keyPoints(question: Own): number;
  /** Returns whether an answer is right, or undefined if no key says. `expected` is the result of its measurement. */
  isRight?(question: Own, value: AnswerValue, expected: number | undefined): boolean | undefined;
  /** Returns the measurement that is the question's key, if it has one. */
  measurement?(question: Own): Measurement | undefined;
  /** Names a contradiction between the question's fields, if there is one. */
  mistake?(question: Own): Message | undefined;
  /** Returns what an answer becomes when its question is edited, or undefined if it no longer answers that question. */
  carryOver?(before: Own, after: Own, value: AnswerValue): AnswerValue | undefined;
  /** Returns the answer as a cell of a spreadsheet. */
  cell(question: Own, value: AnswerValue, size: number | undefined): string | number;
  /** Refuses a question that makes no sense for this model, and returns the values of any fields that it left out. */
  fit?(question: Own, model: Model): Partial<Own>;
  /** Returns the id of the series that the question is about. */
  subject?(question: Own): string | undefined;
}
