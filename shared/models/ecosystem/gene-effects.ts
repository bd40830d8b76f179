// Works out what an animal's genes do for it. Selection comes from these and from nothing else.

import type { Animal, Needs } from './animal.ts';
import { FULL } from './inheritance.ts';
import type { Food, GeneKind, Kind } from './kinds.ts';

/** A value gets nothing from a food that suits a value this far away. */
const SUITS_WIDTH = 7000;

const match = (value: number, best: number, width: number): number => Math.max(0, 1 - Math.abs(value - best) / width);

const changesNeeds = ({ costs, suits }: GeneKind): boolean => costs > 0 || suits.some((best) => best !== undefined);

/** Returns what an animal with these values spends and gains, or undefined if that is the same for all of its kind. */
export function needsOf({ genes = [], foods, upkeep: usual }: Kind, values: readonly number[]): Needs | undefined {
  if (!genes.some(changesNeeds)) return undefined;
  const needs = { upkeep: usual, gains: new Array<number>(foods.length), diet: 0 };
  let upkeep = usual;
  for (let at = 0; at < genes.length; at++)
    upkeep *= 1 + ((genes[at] as GeneKind).costs * (values[at] as number)) / FULL;
  needs.upkeep = Math.round(upkeep);
  for (let place = 0; place < foods.length; place++) {
    const { species, gain: most } = foods[place] as Food;
    let gain = most;
    for (let at = 0; at < genes.length; at++) {
      const best = (genes[at] as GeneKind).suits[species];
      if (best !== undefined) gain *= match(values[at] as number, best, SUITS_WIDTH);
    }
    needs.gains[place] = Math.round(gain);
    if (Math.round(gain) > 0) needs.diet |= 1 << species;
  }
  return needs;
}

function product({ kind: { genes = [] }, genome }: Animal, factor: (gene: GeneKind, value: number) => number): number {
  return genes.reduce((all, gene, at) => all * factor(gene, genome?.values[at] ?? 0), 1);
}

/** Returns the share of a hunter's usual chance that is left against this prey, on ground of this shade. */
export const exposureOf = (prey: Animal, shade: number): number =>
  product(
    prey,
    ({ hides, escapes }, value) => (1 - hides * match(value, shade * 100, FULL)) * (1 - (escapes * value) / FULL),
  );

/** Returns the share of the usual chance of dying of a disease that is left to this animal. */
export const frailtyOf = (animal: Animal): number =>
  product(animal, ({ resists }, value) => 1 - (resists * value) / FULL);
