// These types let a world describe its genes in terms that the page can show without knowing the model.

import { type Term, term } from '../text/message.ts';

/** The ways in which a gene's value can show in an animal's picture. */
export const LOOKS = ['coat', 'size', 'spots', 'beak'] as const;
export type Look = (typeof LOOKS)[number];

/** A picture shows each gene at one of this many levels. A piece's `look` has a digit in this base for each gene. */
export const LOOK_LEVELS = 7;

/** A histogram has a bar for each of the values 0, 10, and so on up to 100, and counts an animal under the nearest. */
export const BARS = 11;

/** All that can move the mean of a trait. `variation` is how the young differ from the mean of their parents. */
export const CHANGE_PARTS = ['eaten', 'starved', 'aged', 'bred', 'variation', 'disturbed'] as const;
export type ChangePart = (typeof CHANGE_PARTS)[number];

/** Means and their changes are whole numbers of millionths, so that the parts add up exactly. */
export const MEAN_UNIT = 1_000_000;

export interface GeneInfo {
  id: string;
  species: number;
  /** The id of the series that is its mean value. */
  series: string;
  /** Its two alleles. A continuous gene has none. */
  alleles?: readonly [Allele, Allele];
  /** The key of the setting that switches its effects on and off, if it has any effects. */
  switchKey?: string;
  /** The key of the setting that switches its inheritance on and off. */
  inheritedKey: string;
}

export interface Allele {
  id: string;
  value: number;
}

/** How one gene stands in its population. */
export interface TraitReport {
  bars: readonly number[];
  barsAtStart: readonly number[];
  /** If the species is gone, this is the mean of its last members. */
  mean: number;
  meanAtStart: number;
  /** How far each part has moved the mean since the start. */
  parts: Readonly<Record<ChangePart, number>>;
  /** For a gene with alleles: the number of copies of each, and the place of the dominant one, if either is. */
  copies: readonly [number, number];
  dominant: number | undefined;
  /** The number of young who are still to be given a mutation. */
  mutationsDue: number;
  /** The animals that people caught in the latest hunt, and those that were left when it ended. */
  caught: readonly number[];
  missed: readonly number[];
}

/** An animal and its forebears, as far back as they are remembered. It has an entry for each gene of its species. */
export interface Relative {
  id: number;
  species: number;
  /** `alleles` are the places of the copies from its first parent and its second. */
  genes: { value: number; alleles?: [number, number] }[];
  look: number;
  parents?: [Relative, Relative];
}

export const geneTerm = (id: string): Term => term(`gene.${id}`, id);

/** The brushes that paint the ground's shade, with what each paints. The last goes back to the setting. */
export const SHADE_BRUSHES = { 'shade:light': 0, 'shade:dark': 100, 'shade:usual': -1 } as const;
export type ShadeBrush = keyof typeof SHADE_BRUSHES;

export const isShadeBrush = (brush: unknown): brush is ShadeBrush =>
  typeof brush === 'string' && Object.hasOwn(SHADE_BRUSHES, brush);
