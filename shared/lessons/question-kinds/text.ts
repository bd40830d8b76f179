import type { QuestionKind } from './kind.ts';

export const LONGEST_ANSWER = 3000;

export const text: QuestionKind = {
  fields: () => ({}),
  answer: ({ paragraph }) => paragraph(LONGEST_ANSWER),
  isFreeText: true,
  refersTo: 'nothing',
  usualTicks: 0,
  mostResults: Number.POSITIVE_INFINITY,
  cell: (_question, value) => String(value),
};
