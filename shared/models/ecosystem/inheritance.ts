// Draws the genes of founders and of young. It uses whole numbers, so every browser gets the same animals.

import { clamp } from '../../clamp.ts';
import type { Random } from '../random.ts';

/** A gene's value runs from 0 to this, which is 100 in hundredths. Chances are in ten-thousandths, so it is also certainty. */
export const FULL = 10_000;

/**
 * How one gene is handed on. An animal holds a code for it: for a continuous gene its value, and otherwise two bits, which
 * are set where the copy from its first or its second parent is the second allele.
 */
export interface Inheritance {
  /** The values of the two alleles, or undefined for a continuous gene. */
  alleles: readonly [number, number] | undefined;
  inherited: boolean;
  /** The founders' mean, or the chance that a founder's copy is the second allele. */
  start: number;
  spread: number;
  variation: number;
  mutation: number;
}

export const secondCopiesIn = (code: number): number => (code & 1) + (code >> 1);

/** Returns the value that a code gives. `dominant` is the place of the dominant allele, and undefined for a blend. */
export function valueOfCode({ alleles }: Inheritance, code: number, dominant: number | undefined): number {
  if (!alleles) return code;
  if (code === 0 || code === 3) return alleles[code & 1] as number;
  return dominant === undefined ? (alleles[0] + alleles[1]) >> 1 : (alleles[dominant] as number);
}

/** Returns a value near `mean`, kept within range. The sum of twelve random bytes is bell-shaped, with a standard deviation of 256. */
function bellShaped(mean: number, deviation: number, random: Random): number {
  let sum = -1530;
  for (let draws = 4; draws > 0; draws--) {
    const bytes = random.below(1 << 24);
    sum += (bytes & 255) + ((bytes >> 8) & 255) + (bytes >> 16);
  }
  return clamp(Math.round(mean + (sum * deviation) / 256), 0, FULL);
}

const happens = (chance: number, random: Random): number => Number(chance > 0 && random.below(FULL) < chance);

export function codeOfFounder({ alleles, start, spread }: Inheritance, random: Random): number {
  return alleles ? happens(start, random) | (happens(start, random) << 1) : bellShaped(start, spread, random);
}

export function codeOfYoung(gene: Inheritance, first: number, second: number, random: Random): number {
  if (!gene.inherited) return codeOfFounder(gene, random);
  if (!gene.alleles) return bellShaped((first + second) / 2, gene.variation, random);
  const copyFrom = (parent: number): number => ((parent >> random.below(2)) & 1) ^ happens(gene.mutation, random);
  return copyFrom(first) | (copyFrom(second) << 1);
}
