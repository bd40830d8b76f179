import { LARGEST_MARK, type QuestionKind } from './kind.ts';

export const LONGEST_ANSWER = 3000;
export const LONGEST_LEVEL = 300;
export const LONGEST_STARTER = 120;
export const MOST_LEVELS = 10;
export const MOST_STARTERS = 6;

export interface TextFields {
  /** What an answer must do to earn each number of points. */
  rubric?: { points: number; text: string }[];
  /** The first words of sentences, which a student can press to add. */
  starters?: string[];
  /** Set to give the claim, the evidence and the reasoning a box each. */
  form?: 'claim-evidence-reasoning';
}

export const text: QuestionKind<TextFields> = {
  fields: ({ z, listOf, paragraph, filledLine }) => ({
    rubric: listOf(
      z.strictObject({ points: z.number().min(0).max(LARGEST_MARK), text: paragraph(LONGEST_LEVEL) }),
      MOST_LEVELS,
    ).optional(),
    starters: listOf(filledLine(LONGEST_STARTER), MOST_STARTERS).optional(),
    form: z.literal('claim-evidence-reasoning').optional(),
  }),
  answer: ({ paragraph }) => paragraph(LONGEST_ANSWER),
  isFreeText: true,
  refersTo: 'nothing',
  usualTicks: 0,
  mostResults: Number.POSITIVE_INFINITY,
  keyFields: ['rubric'],
  keyPoints: ({ rubric = [] }) => Math.max(0, ...rubric.map(({ points }) => points)),
  cell: (_question, value) => String(value),
};
