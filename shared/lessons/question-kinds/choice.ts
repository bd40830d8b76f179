import { message } from '../../text/message.ts';
import type { QuestionKind } from './kind.ts';

export const LONGEST_OPTION = 120;
export const MOST_OPTIONS = 8;

/** A multiple-choice question. The answer is an option's index, and may be given as the index or the text. */
export const choice: QuestionKind<{ options: string[]; correct?: number }> = {
  fields: ({ z, listOf, filledLine, because }) => ({
    options: listOf(filledLine(LONGEST_OPTION), MOST_OPTIONS)
      .refine(({ length }) => length >= 2, because(message('mistake.oneOption')))
      .refine((all) => new Set(all).size === all.length, because(message('mistake.sameOption'))),
    correct: z.int().min(0).optional(),
  }),
  answer({ z }, { options }, _about, given) {
    if (typeof given === 'string') return z.enum(options).transform((option) => options.indexOf(option));
    const lastPlace = options.length - 1;
    return z.int().min(0).max(lastPlace);
  },
  isFreeText: false,
  refersTo: 'nothing',
  usualTicks: 0,
  mostResults: Number.POSITIVE_INFINITY,
  keyFields: ['correct'],
  keyPoints: ({ correct }) => Number(correct !== undefined),
  isRight: ({ correct }, place) => (correct === undefined ? undefined : place === correct),
  mistake: ({ correct = 0, options }) =>
    correct < options.length ? undefined : message('mistake.noSuchOption', { last: options.length - 1 }),
  // An option is known by its words if it has moved, and by its place if it has been reworded.
  carryOver({ options: old }, { options }, value) {
    const place = Number(value);
    const moved = options.indexOf(old[place] ?? '');
    if (moved >= 0) return moved;
    return options.length >= old.length && !old.includes(options[place] ?? '') ? place : undefined;
  },
  cell: ({ options }, place) => options[Number(place)] ?? '',
};
