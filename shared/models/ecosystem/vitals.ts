import { item } from '../../item.ts';
import { t } from '../../text/message.ts';
import type { Vitals } from '../players.ts';
import type { Animal } from './animal.ts';
import { COL_STEPS, type Field, ROW_STEPS } from './field.ts';
import { CERTAIN, ENERGY_UNIT } from './kinds.ts';

const WAYS = ROW_STEPS.map((rows, direction) => ({ rows, cols: item(COL_STEPS, direction) }));

/** A gauge for an animal that is never full holds this many of its richest meals. */
const MEALS_IN_A_GAUGE = 4;

export function gaugeOf({ energy, kind }: Animal): Vitals['gauge'] {
  const most = Math.min(kind.full, MEALS_IN_A_GAUGE * item(kind.foods, 0).gain);
  return { what: 'energy', value: Math.floor((energy * 10) / ENERGY_UNIT) / 10, most: most / ENERGY_UNIT };
}

export function vitalsOf(field: Field, animal: Animal): Vitals {
  const { square, kind } = animal;
  const shunned = kind.shutOutOf | kind.enemies;
  const misses = kind.catches < CERTAIN && kind.foods.some(({ isPlant }) => !isPlant);
  return {
    square,
    gauge: gaugeOf(animal),
    note: misses ? t('ecosystem.catchChanceTip', { value: (100 * kind.catches) / CERTAIN }) : undefined,
    ways: WAYS,
    open: WAYS.filter((_, direction) => !(item(field.holds, field.nextTo(square, direction)) & shunned)),
  };
}
