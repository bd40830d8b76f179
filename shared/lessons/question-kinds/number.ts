import { LARGEST_NUMBER, type QuestionKind } from './kind.ts';

export const number: QuestionKind = {
  fields: () => ({}),
  answer: ({ z }) => z.number().min(-LARGEST_NUMBER).max(LARGEST_NUMBER),
  isFreeText: false,
  refersTo: 'nothing',
  usualTicks: 0,
  mostResults: Number.POSITIVE_INFINITY,
  cell: (_question, value) => Number(value),
};
