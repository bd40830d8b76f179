// What a world says about itself, in terms that the page can show without knowing the model.

export interface Piece {
  species: number;
  /** Shown when zoomed in, such as `F3`. */
  label: string;
  /** Eighths of a turn, clockwise from up. */
  heading?: number;
  /** Set where a piece keeps its identity as it travels. */
  id?: number;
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

/** The square on which a journey ends. */
export function endOf({ from, by }: Journey, size: number): number {
  const wrapped = (line: number): number => ((line % size) + size) % size;
  return wrapped(Math.floor(from / size) + by.rows) * size + wrapped((from % size) + by.cols);
}

export interface Motion {
  journeys: Journey[];
  births: { piece: Piece; square: number }[];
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
