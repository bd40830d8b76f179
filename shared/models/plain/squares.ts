// Numbers every state that a square can be in, so that a board fits in a typed array.
import type { Notation } from '../../grids/grid.ts';
import { item } from '../../item.ts';
import { message } from '../../text/message.ts';
import type { Species } from '../model.ts';
import { NOTHING, type Piece } from '../scene.ts';
import { singularTerm } from '../terms.ts';
import { OLDEST } from './animal.ts';
import { Badger, Empty, Fox, Grass, Rabbit } from './life-forms.ts';
import type { Living } from './living.ts';

export const SPECIES: readonly Species[] = [
  { id: 'badger', plural: 'badgers', tint: '#9d86d9', colour: '#5b3fb0' },
  { id: 'fox', plural: 'foxes', tint: '#f58f50', colour: '#c4500a' },
  { id: 'rabbit', plural: 'rabbits', tint: '#86cbf2', colour: '#0f7fb8' },
  { id: 'grass', plural: 'grass', tint: '#bfeb80', colour: '#4d8a14', ground: true },
];

const AGES = Array.from({ length: OLDEST + 1 }, (_, age) => age);

/** Every state of a square. Its code is its index here, and stored keyframes hold codes, so the order is fixed. */
export const SQUARES: readonly Living[] = [
  new Empty(),
  new Grass(),
  ...[Badger, Fox, Rabbit].flatMap((Kind) => AGES.map((age) => new Kind(age))),
];

const CODES = new Map(SQUARES.map((living, code) => [String(living), code]));

export function codeOf(living: Living): number {
  const code = CODES.get(String(living));
  if (code === undefined) throw new RangeError(`${living} is not a square of the Plain`);
  return code;
}

export function speciesOf(living: Living): number {
  return SPECIES.findIndex(({ id }) => id === living.who);
}

export function newbornCode(species: number): number {
  return SQUARES.findIndex((living) => speciesOf(living) === species);
}

export const PIECES: readonly (Piece | undefined)[] = SQUARES.map((living) =>
  speciesOf(living) === NOTHING ? undefined : { species: speciesOf(living), label: String(living).trim() },
);

export const NOTATION: Notation = {
  spellings: SQUARES.map(String),
  fault: (word) => {
    const letter = word.charAt(0);
    const living = SQUARES.find((candidate) => String(candidate).startsWith(letter));
    if (!living) return message('square.unknownLetter');
    const who = singularTerm({ id: living.who });
    if (word === letter) return message('square.noAge', { who, example: `${letter}0` });
    if (!/^.[-.\d]+$/.test(word)) return message('square.notSquare', { example: String(item(SQUARES, 2)) });
    return CODES.has(`${letter}0`)
      ? message('square.impossibleAge', { oldest: OLDEST })
      : message('square.needlessAge', { who });
  },
};
