import { message } from '../../text/message.ts';
import type { QuestionKind } from './kind.ts';

export const LONGEST_OPTION = 120;
export const MOST_OPTIONS = 8;

/** A multiple-choice question. The answer is an option's index, and may be given as the index or the text. */
export const choice: QuestionKind<{ options: string[] }> = {
  fields: ({ listOf, filledLine, because }) => ({
    options: listOf(filledLine(LONGEST_OPTION), MOST_OPTIONS)
      .refine(({ length }) => length >= 2, because(message('mistake.oneOption')))
      .refine((all) => new Set(all).size === all.length, because(message('mistake.sameOption'))),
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
  cell: ({ options }, place) => options[Number(place)] ?? '',
};
