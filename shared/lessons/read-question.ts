// Checking a question, and an answer to one.

import { z } from 'zod';
import { item } from '../item.ts';
import type { Model } from '../models/model.ts';
import { because, listOf, oneLine, parse, word } from '../protocol/parse.ts';
import { Refusal } from '../refusal.ts';
import { checkEdit } from '../runs/edits.ts';
import { editSchema } from '../runs/file.ts';
import { message } from '../text/message.ts';
import { showsSomething } from '../text/names.ts';
import { unknownName } from '../text/phrases.ts';
import {
  type AnswerValue,
  KINDS,
  LONGEST_ANSWER,
  LONGEST_OPTION,
  LONGEST_PROMPT,
  MOST_OPTIONS,
  MOST_TICKS_AHEAD,
  type Question,
} from './question.ts';

const MOST_POINTS = 201;
const LARGEST = 1e9;

const blank = because(message('mistake.blank'));

/** Text of any number of lines, which shows something. */
export const paragraph = (longest: number): z.ZodString => z.string().trim().max(longest).refine(showsSomething, blank);

export const filledLine = (longest: number): z.ZodString => oneLine(longest).refine((text) => text !== '', blank);

const common = {
  prompt: paragraph(LONGEST_PROMPT),
  predict: z.boolean().optional(),
  change: editSchema.optional(),
  ticks: z.int().min(1).max(MOST_TICKS_AHEAD).optional(),
};

const options = listOf(filledLine(LONGEST_OPTION), MOST_OPTIONS)
  .refine(({ length }) => length >= 2, because(message('mistake.oneOption')))
  .refine((all) => new Set(all).size === all.length, because(message('mistake.sameOption')));

export const questionSchema: z.ZodType<Question> = z.looseObject({ kind: z.enum(KINDS) }).pipe(
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('choice'), ...common, options }),
    z.strictObject({ kind: z.enum(['number', 'text', 'square']), ...common }),
    z.strictObject({
      kind: z.literal('curve'),
      ...common,
      species: word.optional(),
      max: z.int().min(1).max(LARGEST).optional(),
    }),
  ]),
);

/** Refuses a question that makes no sense on this board. A curve that names no species is given the first. */
export function fitQuestion(question: Question, model: Model, size: number): Question {
  if (question.change) checkEdit(model, size, question.change);
  if (question.kind !== 'curve') return question;
  const ids = model.species.map(({ id }) => id);
  const { species = item(ids, 0) } = question;
  if (!ids.includes(species)) throw new Refusal('bad-parameter', 'unknown.species', unknownName(species, ids));
  return { ...question, species };
}

/** `size` is that of the board which the question is about. A choice may be given by its place or its text. */
export function readAnswer(question: Question, value: unknown, size: number): AnswerValue {
  const read = <T>(schema: z.ZodType<T>, given = value): T => parse(schema, given, message('input.answer'));
  const below = (count: number): z.ZodInt =>
    z
      .int()
      .min(0)
      .max(count - 1);
  switch (question.kind) {
    case 'choice': {
      const { options: all } = question;
      return typeof value === 'string' ? all.indexOf(read(z.enum(all))) : read(below(all.length));
    }
    case 'number':
      return read(z.number().min(-LARGEST).max(LARGEST));
    case 'text':
      return read(paragraph(LONGEST_ANSWER));
    case 'square':
      return read(below(size * size));
    case 'curve': {
      const counts = listOf(z.number().min(0).max(LARGEST), MOST_POINTS);
      return read(counts.refine(({ length }) => length >= 2, because(message('mistake.onePoint')))).map(Math.round);
    }
  }
}
