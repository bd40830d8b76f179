import { item } from '../../item.ts';
import { Refusal } from '../../refusal.ts';
import { message } from '../../text/message.ts';
import { unknownName } from '../../text/phrases.ts';
import { LARGEST_NUMBER, type QuestionKind } from './kind.ts';

export const MOST_POINTS = 201;

/** A question answered by sketching a species' counts at even steps ahead. `max` is the top of the scale. */
export const curve: QuestionKind<{ species?: string; max?: number }> = {
  fields: ({ z, word }) => ({ species: word.optional(), max: z.int().min(1).max(LARGEST_NUMBER).optional() }),
  answer: ({ z, listOf, because }) =>
    listOf(z.number().min(0).max(LARGEST_NUMBER), MOST_POINTS)
      .refine(({ length }) => length >= 2, because(message('mistake.onePoint')))
      .transform((counts) => counts.map(Math.round)),
  isFreeText: false,
  refersTo: 'run',
  usualTicks: 200,
  // This is already more lines than a chart can show apart.
  mostResults: 300,
  cell: (_question, counts) => [counts].flat().join(' '),
  fit(question, model) {
    const ids = model.species.map(({ id }) => id);
    const { species = item(ids, 0) } = question;
    if (!ids.includes(species)) throw new Refusal('bad-parameter', 'unknown.species', unknownName(species, ids));
    return { species };
  },
  subject: ({ species }) => species,
};
