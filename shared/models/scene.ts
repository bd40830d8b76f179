// These types let a world describe itself in terms that the page can show without knowing the model.

/** The species index of a square that holds nothing. */
export const NOTHING = -1;

export const GROUNDS = ['land', 'water', 'barrier'] as const;

/** Returns a ground's code, which is negative so that it cannot be a species' index. */
export const groundCode = (ground: (typeof GROUNDS)[number]): number => NOTHING - 1 - GROUNDS.indexOf(ground);

/** For each square, `terrain` has its ground's code, and `plants` has its grown plant or NOTHING. */
export interface Ground {
  terrain: Int8Array;
  plants: Int8Array;
  /** Where the ground has a shade, from 0 (light) to 100 (dark): that of each square, or -1 for one with the `usual`. */
  shade?: { squares: Int8Array; usual: number };
}

export interface Piece {
  species: number;
  /** The text shown when zoomed in, such as `F3`. */
  label: string;
  /** The direction that it faces, in eighths of a turn clockwise from up. */
  heading?: number;
  /** An id, for a piece that keeps its identity as it travels. */
  id?: number;
  /** True if other pieces may share its square, so that it is drawn a little off the middle. */
  shares?: true;
  /** How its genes show, as a digit in base `LOOK_LEVELS` for each of its species' `looks`. */
  look?: number;
}

export interface Placed {
  piece: Piece;
  square: number;
}

export type Gait = 'hop' | 'fly' | 'slither' | 'scurry' | 'walk';

/** A displacement as it was travelled, so a move that wraps around points off the board. */
export interface Offset {
  rows: number;
  cols: number;
}

export interface Journey {
  piece: Piece;
  from: number;
  by: Offset;
  gait: Gait;
  /** The cause of death, if the piece died in this step. */
  fate?: string;
  /** The kill that ended it. `by` is the index of the killer's journey, and `across` is the offset from the killer. */
  taken?: { by: number; across: Offset; shot: boolean };
}

export interface Motion {
  journeys: Journey[];
  births: Placed[];
}

export interface RuleTrace {
  text: string;
  /** This square's numbers, for a rule that was tried. */
  evidence?: string;
  state: 'passed' | 'fired' | 'unreached';
}

export interface Explanation {
  title: string;
  /** One sentence: what happens next here, and why. */
  summary: string;
  facts: { label: string; value: string }[];
  /** The squares that matter to this one. */
  around: number[];
  /** Those squares as rows, where they are few enough to show. */
  window?: number[][];
  rules?: RuleTrace[];
  /** The square at the next tick, where that is certain. `null` is an empty square. */
  becomes?: Piece | null;
}

export interface Farewell {
  square: number;
  fate: string;
  facts: Explanation['facts'];
}

export interface EnergyAccount {
  /** The energy that came from outside, such as what animals held when they were put on the board. */
  brought: number;
  /** The energy gained by eating or, for a plant, by growing. `fromBodies` is the part that the prey did not hold. */
  takenIn: number;
  fromBodies: number;
  spent: number;
  /** The energy that went to the species' eaters. */
  passedOn: number;
  /** The energy that was held at death and not passed on. */
  lost: number;
}

export interface EnergyLevel {
  species: number;
  level: number;
  stored: number;
  /** `total` covers the whole run. `lately` is for one tick, as a moving average of about the last twenty. */
  total: EnergyAccount;
  lately: EnergyAccount;
}
