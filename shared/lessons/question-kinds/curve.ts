import { item } from '../../item.ts';
import { roundTo, seriesNamed } from '../../models/series.ts';
import { message } from '../../text/message.ts';
import { LARGEST_NUMBER, type QuestionKind } from './kind.ts';

export const MOST_POINTS = 201;

/** The answer is a sketch of the series named by `species`, at even steps over the ticks ahead. `max` is the top of its scale. */
export const curve: QuestionKind<{ species?: string; max?: number }> = {
  fields: ({ z, word }) => ({ species: word.optional(), max: z.int().min(1).max(LARGEST_NUMBER).optional() }),
  answer: ({ z, listOf, because }, _question, { decimals }) =>
    listOf(z.number().min(0).max(LARGEST_NUMBER), MOST_POINTS)
      .refine(({ length }) => length >= 2, because(message('mistake.onePoint')))
      .transform((counts) => counts.map((value) => roundTo(value, decimals))),
  isFreeText: false,
  refersTo: 'run',
  usualTicks: 200,
  // This is already more lines than a chart can show apart.
  mostResults: 300,
  keyFields: [],
  keyPoints: () => 0,
  carryOver: (before, after, counts) => (before.species === after.species ? counts : undefined),
  cell: (_question, counts) => [counts].flat().join(' '),
  fit: ({ species }, model) => ({
    species: (species === undefined ? item(model.series, 0) : seriesNamed(model, species)).id,
  }),
  subject: ({ species }) => species,
};
