import { inWords, type Message } from '../text/message.ts';

/** How a model spells its squares. */
export interface Notation {
  /** Every square as written, two characters wide. A square's code is its place here. */
  spellings: readonly string[];
  /** Why an upper-cased word is not a square. */
  faultMessage(word: string): Message;
  /** The same in English. */
  fault(word: string): string;
}

export function defineNotation(spellings: readonly string[], faultMessage: Notation['faultMessage']): Notation {
  return { spellings, faultMessage, fault: (word) => inWords(faultMessage(word)) };
}

export interface Grid {
  notation: Notation;
  size: number;
  /** One code for each square, row by row. */
  codes: Uint8Array;
}

export type GridInput = string | Uint8Array;
