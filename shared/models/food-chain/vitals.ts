import { item } from '../../item.ts';
import { t } from '../../text/message.ts';
import type { Vitals } from '../players.ts';
import type { Offset } from '../scene.ts';
import type { Animal } from './animal.ts';
import type { Field } from './field.ts';
import { movesOf, movesTowards, STAY } from './moves.ts';
import type { Traits } from './parameters.ts';
import { KINDS } from './species.ts';

const DIRECTIONS = KINDS.map(({ moves }) => movesOf([...new Set(moves.map(({ heading }) => heading))], [1]));

export function gaugeOf(traits: Traits, { kind: { species, diet }, hunger }: Animal): Vitals['gauge'] {
  const most = item(traits.hunger, species);
  return most > 0 ? { what: diet.length > 0 ? 'hunger' : 'age', value: Math.max(1, most - hunger), most } : undefined;
}

export function vitalsOf(field: Field<Animal>, traits: Traits, animal: Animal): Vitals {
  const { species, moves, sits } = animal.kind;
  const [directions, staying] = [item(DIRECTIONS, species), sits ? [STAY] : []];
  const isOpen = (way: Offset): boolean => movesTowards(moves, way).some((move) => field.isFree(animal, move));
  return {
    square: field.squareOf(animal),
    gauge: gaugeOf(traits, animal),
    note: animal.kind.shoots === undefined ? undefined : t('foodChain.hunterAimingTip'),
    ways: [...directions, ...staying],
    open: [...directions.filter(isOpen), ...staying],
  };
}
