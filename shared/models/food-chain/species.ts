import type { Notation } from '../../grids/grid.ts';
import { item } from '../../item.ts';
import { message, type Term } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import type { Species } from '../model.ts';
import type { Piece } from '../scene.ts';
import { pluralTerm, singularTerm } from '../terms.ts';
import type { Animal, Kind } from './animal.ts';
import { Bird } from './bird.ts';
import { Cricket } from './cricket.ts';
import { Frog } from './frog.ts';
import { Hunter } from './hunter.ts';
import { Mouse } from './mouse.ts';
import { Snake } from './snake.ts';

const CLASSES = [Cricket, Frog, Bird, Mouse, Snake, Hunter];

export const KINDS: readonly Kind[] = CLASSES.map(({ kind }) => kind);

export const SPECIES: readonly Species[] = [
  { id: 'cricket', plural: 'crickets', tint: '#ffe23d', colour: '#a88400', scale: 1.05 },
  { id: 'frog', plural: 'frogs', tint: '#1fbf8f', colour: '#0a8555', scale: 1.15 },
  { id: 'bird', plural: 'birds', tint: '#c81432', colour: '#c81432', scale: 1.4 },
  { id: 'mouse', plural: 'mice', tint: '#b9bcc6', colour: '#6b7079', scale: 1.35 },
  { id: 'snake', plural: 'snakes', tint: '#8352f0', colour: '#6a35d9', scale: 1.5 },
  { id: 'hunter', plural: 'hunters', tint: '#ff8a1f', colour: '#dd6400', scale: 2.4 },
];

export const nameOf = (species: number): string => item(SPECIES, species).id;
export const oneOf = (species: number): Term => singularTerm(item(SPECIES, species));
export const manyOf = (species: number): Term => pluralTerm(item(SPECIES, species));

export function createAnimal(species: number, id: number): Animal {
  return new (item(CLASSES, species))(id);
}

const LABELS = SPECIES.map(({ id }) => capitalised(id.slice(0, 2)));

export function pieceOf({ id, kind, heading }: Animal): Piece {
  return { id, species: kind.species, heading, label: item(LABELS, kind.species) };
}

/** A square's code is its species plus one. The Plain shares no spelling, so a board's text tells its model. */
export const NOTATION: Notation = {
  spellings: ['. ', ...LABELS],
  fault: () => message('square.notAnimal', { letters: LABELS.join(', ') }),
};
