import { seriesNamed } from '../../models/series.ts';
import { message } from '../../text/message.ts';
import { LARGEST_NUMBER, MEASURED, type Measurement, type QuestionKind } from './kind.ts';

export const LAST_MEASURED_TICK = 10_000;

export interface NumberKey {
  /** The key is either this number, or a measurement of the run that each student was looking at. */
  correct?: number;
  measure?: Measurement;
  /** An answer is right if it is this near to the key, or within this percent of it, whichever allows more. */
  within?: number;
  withinPercent?: number;
}

/** Returns how far from the key an answer may be. A measurement may always be rounded to a whole number. */
export function toleranceOf({ measure, within, withinPercent }: NumberKey, key: number): number {
  const usual = measure && withinPercent === undefined ? 0.5 : 0;
  return Math.max(within ?? usual, (Math.abs(key) * (withinPercent ?? 0)) / 100);
}

export const number: QuestionKind<NumberKey> = {
  fields({ z, word }) {
    const tick = z.int().min(0).max(LAST_MEASURED_TICK);
    return {
      correct: z.number().min(-LARGEST_NUMBER).max(LARGEST_NUMBER).optional(),
      measure: z.strictObject({ what: z.enum(MEASURED), series: word, from: tick, to: tick }).optional(),
      within: z.number().min(0).max(LARGEST_NUMBER).optional(),
      withinPercent: z.number().min(0).max(100).optional(),
    };
  },
  answer: ({ z }) => z.number().min(-LARGEST_NUMBER).max(LARGEST_NUMBER),
  isFreeText: false,
  refersTo: 'nothing',
  usualTicks: 0,
  mostResults: Number.POSITIVE_INFINITY,
  keyFields: ['correct', 'measure', 'within', 'withinPercent'],
  keyPoints: ({ correct, measure }) => Number(correct !== undefined || measure !== undefined),
  isRight(question, value, expected) {
    const key = question.measure ? expected : question.correct;
    if (key === undefined) return undefined;
    // The allowance is for binary fractions: 0.3 - 0.1 is a little more or less than 0.2.
    return Math.abs(Number(value) - key) <= toleranceOf(question, key) + 1e-12 * Math.max(1, Math.abs(key));
  },
  measurement: ({ measure }) => measure,
  mistake({ correct, measure }) {
    if (measure && correct !== undefined) return message('mistake.twoKeys');
    return measure && measure.from > measure.to ? message('mistake.reversedSpan') : undefined;
  },
  cell: (_question, value) => Number(value),
  fit: ({ measure }, model) =>
    measure ? { measure: { ...measure, series: seriesNamed(model, measure.series).id } } : {},
  subject: ({ measure }) => measure?.series,
};
