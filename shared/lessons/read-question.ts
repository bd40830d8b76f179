// Checks a question, and an answer to one.

import { z } from 'zod';
import type { Model } from '../models/model.ts';
import { because, filledLine, listOf, paragraph, parse, word } from '../protocol/parse.ts';
import { Refusal } from '../refusal.ts';
import { checkEdit } from '../runs/edits.ts';
import { editSchema } from '../runs/file.ts';
import { message } from '../text/message.ts';
import { kindOf, LONGEST_PROMPT, MOST_TICKS_AHEAD, QUESTION_KINDS, type Question } from './question.ts';
import { type About, type AnswerValue, LARGEST_MARK, type Schemas } from './question-kinds/kind.ts';

const SCHEMAS: Schemas = { z, because, filledLine, listOf, paragraph, word };

export const identity = filledLine(100);

const commonFields = {
  id: identity.optional(),
  prompt: paragraph(LONGEST_PROMPT),
  points: z.number().min(0).max(LARGEST_MARK).optional(),
  hint: paragraph(LONGEST_PROMPT).optional(),
  secondTry: z.boolean().optional(),
  predict: z.boolean().optional(),
  change: editSchema.optional(),
  ticks: z.int().min(1).max(MOST_TICKS_AHEAD).optional(),
};

const schemaByKind = Object.entries(QUESTION_KINDS).map(([name, kind]) =>
  z.strictObject({ kind: z.literal(name), ...commonFields, ...kind.fields(SCHEMAS) }),
);

/** The kind is checked first, so that a wrong one is answered with the list of those that exist. */
export const questionSchema = z
  .looseObject({ kind: z.enum(Object.keys(QUESTION_KINDS)) })
  .pipe(z.discriminatedUnion('kind', schemaByKind as [(typeof schemaByKind)[number]])) as z.ZodType<Question>;

/** Refuses a question that makes no sense on this board, and fills in what its kind takes from the model. */
export function fitQuestion(question: Question, model: Model, size: number): Question {
  const kind = kindOf(question);
  const rubricExceedsPoints = kind.isFreeText && kind.keyPoints(question) > (question.points ?? LARGEST_MARK);
  const mistake = rubricExceedsPoints ? message('mistake.rubricOverPoints') : kind.mistake?.(question);
  if (mistake) throw new Refusal('bad-request', 'refused.badKey', { mistake });
  if (question.change) checkEdit(model, size, question.change);
  return { ...question, ...kind.fit?.(question, model) };
}

export function readAnswer(question: Question, given: unknown, about: About): AnswerValue {
  return parse(kindOf(question).answer(SCHEMAS, question, about, given), given, message('input.answer'));
}
