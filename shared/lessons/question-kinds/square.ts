import type { QuestionKind } from './kind.ts';

/** A question answered by picking a square. Squares are numbered row by row from 0. */
export const square: QuestionKind = {
  fields: () => ({}),
  answer({ z }, _question, { size }) {
    const lastSquare = size * size - 1;
    return z.int().min(0).max(lastSquare);
  },
  isFreeText: false,
  refersTo: 'square',
  usualTicks: 0,
  mostResults: Number.POSITIVE_INFINITY,
  keyFields: [],
  keyPoints: () => 0,
  cell(_question, value, size) {
    const chosen = Number(value);
    return size ? `row ${Math.floor(chosen / size) + 1}, column ${(chosen % size) + 1}` : chosen;
  },
};
