// Checks a species' genes and fills in their defaults. A mistake names the species, the gene and the cause.

import { message } from '../../text/message.ts';
import { unknownName } from '../../text/phrases.ts';
import { quoted } from '../../text/wording.ts';
import { LOOKS, type Look } from '../genes.ts';
import { Fields, isObject, refuse } from './fields.ts';
import { GENE_NUMBERS, PERCENT } from './traits.ts';
import { type AlleleGene, EFFECTS, type Gene, LONGEST_GENE_ID, MOST_GENES } from './web.ts';

/** An id is part of a CSV column and of a key. */
const ID = new RegExp(`^\\p{L}[\\p{L}\\p{M}\\p{N} _-]{0,${LONGEST_GENE_ID - 1}}$`, 'u');

const COMMON = ['id', 'shows', 'inherited', 'active', 'suits', 'start', ...EFFECTS];
const [OF_ALLELES, OF_CONTINUOUS] = [
  ['alleles', 'dominant', 'mutation'],
  ['spread', 'variation'],
];

interface Bearer {
  id: string;
  picture: string;
  foods: string[];
}

export function readGenes(given: unknown, species: Bearer): Gene[] {
  if (!Array.isArray(given) || given.length > MOST_GENES)
    throw refuse(species.id, message('web.geneList', { most: MOST_GENES }));
  const genes: Gene[] = [];
  for (const [place, one] of given.entries()) {
    if (!isObject(one) || typeof one.id !== 'string')
      throw refuse(species.id, message('web.noGeneId', { place: place + 1 }));
    const { id } = one;
    const fields = new Fields(one, species.id, id);
    fields.allowOnly([...COMMON, ...OF_ALLELES, ...OF_CONTINUOUS]);
    if (!ID.test(id)) throw fields.refuse(message('web.badId', { longest: LONGEST_GENE_ID }));
    if (genes.some((other) => other.id.toLowerCase() === id.toLowerCase()))
      throw fields.refuse(message('web.repeatedGene'));
    const hasAlleles = one.alleles !== undefined;
    const misplaced = (hasAlleles ? OF_CONTINUOUS : OF_ALLELES).find((key) => key in one);
    if (misplaced) throw fields.refuse(message('web.otherKindOfGene', { key: misplaced, hasAlleles }));
    const effects = EFFECTS.flatMap((effect) => {
      const percent = fields.number(effect, GENE_NUMBERS[effect]);
      return percent === undefined ? [] : [[effect, percent] as const];
    });
    const suits = readSuits(one.suits, fields, species.foods);
    const wanted: Look[] =
      'hides' in one ? ['coat'] : suits && species.picture === 'finch' ? ['beak'] : ['size', 'spots'];
    const unused = [...wanted, ...LOOKS].filter((look) => !genes.some(({ shows }) => shows === look));
    const shows = fields.choice('shows', LOOKS) ?? unused[0] ?? 'spots';
    if (!unused.includes(shows)) throw fields.refuse(message('web.lookTaken', { shows }));
    genes.push({
      id,
      ...(hasAlleles
        ? readAlleles(one, fields)
        : {
            start: fields.number('start', PERCENT) ?? 50,
            spread: fields.number('spread', GENE_NUMBERS.spread) ?? 10,
            variation: fields.number('variation', GENE_NUMBERS.variation) ?? 7,
          }),
      ...Object.fromEntries(effects),
      ...(suits && { suits }),
      shows,
      inherited: fields.flag('inherited') ?? true,
      active: fields.flag('active') ?? true,
    });
  }
  return genes;
}

function readAlleles(
  { alleles, start = {} }: Record<string, unknown>,
  fields: Fields,
): Pick<AlleleGene, 'alleles' | 'dominant' | 'start' | 'mutation'> {
  // The lower value comes first, so that a file gives the same run whatever the order of its keys.
  const ids = isObject(alleles)
    ? Object.keys(alleles)
        .sort()
        .sort((a, b) => Number(alleles[a]) - Number(alleles[b]))
    : [];
  const [first = '', second = ''] = ids;
  const areNames = ids.every((id) => ID.test(id)) && first.toLowerCase() !== second.toLowerCase();
  if (!isObject(alleles) || ids.length !== 2 || !areNames)
    throw fields.refuse(message('web.alleles', { longest: LONGEST_GENE_ID }));
  if (!isObject(start)) throw fields.refuse(message('web.alleleStart', { allele: second }));
  const unknown = Object.keys(start).find((id) => !ids.includes(id));
  if (unknown !== undefined) throw fields.refuse(message('web.unknownAllele', unknownName(unknown, ids)));
  const percentOf = (key: string, values: Record<string, unknown>, id: string): number | undefined =>
    Object.hasOwn(values, id) ? fields.number(`${key} ${quoted(id)}`, PERCENT, values[id] ?? 'null') : undefined;
  const [ofFirst, ofSecond] = ids.map((id) => percentOf('start', start, id));
  if (ofFirst !== undefined && ofSecond !== undefined && Math.abs(ofFirst + ofSecond - 100) > 0.001)
    throw fields.refuse(message('web.startSum'));
  const dominant = fields.choice('dominant', ids);
  return {
    alleles: Object.fromEntries(ids.map((id) => [id, percentOf('alleles', alleles, id) ?? 0])),
    ...(dominant && { dominant }),
    start: { [second]: ofSecond ?? Number((100 - (ofFirst ?? 50)).toFixed(6)) },
    mutation: fields.number('mutation', GENE_NUMBERS.mutation) ?? 0,
  };
}

function readSuits(given: unknown, fields: Fields, foods: string[]): Record<string, number> | undefined {
  if (given === undefined || given === null) return undefined;
  if (!isObject(given)) throw fields.refuse(message('web.suits'));
  const entries = Object.entries(given).map(([typed, best]) => {
    const food = foods.find((id) => id.normalize() === typed.normalize());
    if (food === undefined) throw fields.refuse(message('web.suitsNoFood', { food: quoted(typed) }));
    return [food, fields.number(`suits ${quoted(food)}`, PERCENT, best ?? 'null') ?? 0];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
