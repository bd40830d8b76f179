// What a world says about itself, in terms that the page can show without knowing the model.

/** The species index of a square that holds nothing. */
export const NOTHING = -1;

export const GROUNDS = ['land', 'water', 'barrier'] as const;

/** A ground's number, which no species has. */
export const groundCode = (ground: (typeof GROUNDS)[number]): number => NOTHING - 1 - GROUNDS.indexOf(ground);

/** By square: its ground's code, and the plant that is grown there or NOTHING. */
export interface Ground {
  terrain: Int8Array;
  plants: Int8Array;
}

export interface Piece {
  species: number;
  /** Shown when zoomed in, such as `F3`. */
  label: string;
  /** Eighths of a turn, clockwise from up. */
  heading?: number;
  /** Set where a piece keeps its identity as it travels. */
  id?: number;
  /** Set where others may be on its square, so that it is drawn a little off the middle. */
  shares?: true;
}

export interface Placed {
  piece: Piece;
  square: number;
}

export type Gait = 'hop' | 'fly' | 'slither' | 'scurry' | 'walk';

/** A displacement as travelled, so one that wraps points off the board. */
export interface Offset {
  rows: number;
  cols: number;
}

export interface Journey {
  piece: Piece;
  from: number;
  by: Offset;
  gait: Gait;
  /** Set when the piece does not outlive the step. */
  fate?: string;
  /** The index of the journey of the piece that took it, and the way from that piece to this one. */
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
  /** What animals held when they were put on the board. */
  brought: number;
  /** By eating or, for a plant, by growing. `fromBodies` is the part of it that the prey did not hold. */
  takenIn: number;
  fromBodies: number;
  spent: number;
  /** To those that ate it. */
  passedOn: number;
  /** Held at death, and not passed on. */
  lost: number;
}

export interface EnergyLevel {
  species: number;
  level: number;
  stored: number;
  /** For the whole run, and for one tick, as a running average of about the last twenty. */
  total: EnergyAccount;
  lately: EnergyAccount;
}
