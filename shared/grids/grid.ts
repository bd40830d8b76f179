import type { Message } from '../text/message.ts';

/** How a model spells its squares. */
export interface Notation {
  /** The spelling of each kind of square, two characters wide. A square's code is its index in this list. */
  spellings: readonly string[];
  /** Explains why an upper-cased word is not a square. */
  fault(word: string): Message;
}

export interface Grid {
  notation: Notation;
  size: number;
  /** One code for each square, row by row. */
  codes: Uint8Array;
}

export type GridInput = string | Uint8Array;
