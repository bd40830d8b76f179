import type { Message } from '../text/message.ts';

/** How a model spells its squares. */
export interface Notation {
  /** Every square as written, two characters wide. A square's code is its place here. */
  spellings: readonly string[];
  /** Why an upper-cased word is not a square. */
  fault(word: string): Message;
}

export interface Grid {
  notation: Notation;
  size: number;
  /** One code for each square, row by row. */
  codes: Uint8Array;
}

export type GridInput = string | Uint8Array;
