// Every state that a square can be in, numbered, so that a board fits in a typed array.
import type { Notation } from '../../grids/grid.ts';
import { item } from '../../item.ts';
import { NOTHING, type Species } from '../model.ts';
import type { Piece } from '../scene.ts';
import { OLDEST } from './animal.ts';
import { Badger } from './badger.ts';
import { Empty } from './empty.ts';
import { Fox } from './fox.ts';
import { Grass } from './grass.ts';
import type { Living } from './living.ts';
import { Rabbit } from './rabbit.ts';

export const SPECIES: readonly Species[] = [
  { id: 'badger', plural: 'badgers', tint: '#9d86d9', colour: '#5b3fb0' },
  { id: 'fox', plural: 'foxes', tint: '#f79c62', colour: '#c4500a' },
  { id: 'rabbit', plural: 'rabbits', tint: '#86cbf2', colour: '#0f7fb8' },
  { id: 'grass', plural: 'grass', tint: '#cde884', colour: '#4d8a14' },
];

const AGES = Array.from({ length: OLDEST + 1 }, (_, age) => age);

/** A square's code is its place here. Stored keyframes hold these codes, so the order is fixed. */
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
  fault(word: string): string {
    const letter = word.charAt(0);
    const living = SQUARES.find((candidate) => String(candidate).startsWith(letter));
    if (!living) return 'has an unknown letter. Use B, F, R, G or E';
    const aged = CODES.has(`${letter}0`);
    if (word === letter) return `is a ${living.who} without an age. Write it like ${letter}0`;
    if (/^.[-.\d]+$/.test(word)) {
      return aged ? `has an impossible age. Ages go from 0 to ${OLDEST}` : `has an age, but ${living.who} has none`;
    }
    return `is not a square. Write squares like ${item(SQUARES, 2)} or G, with blanks between them`;
  },
};
