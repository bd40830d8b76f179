import type { Notation } from '../../grids/grid.ts';
import { item } from '../../item.ts';
import { capitalised, listed } from '../../wording.ts';
import type { Species } from '../model.ts';
import type { Piece } from '../scene.ts';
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
  { id: 'cricket', plural: 'crickets', tint: '#f7ea7a', colour: '#8f7d00' },
  { id: 'frog', plural: 'frogs', tint: '#2f9e8b', colour: '#0b7565' },
  { id: 'bird', plural: 'birds', tint: '#a3dbf7', colour: '#0f7fb8' },
  { id: 'mouse', plural: 'mice', tint: '#f7a35f', colour: '#c4500a' },
  { id: 'snake', plural: 'snakes', tint: '#7d5fd0', colour: '#5b3fb0' },
  { id: 'hunter', plural: 'hunters', tint: '#4a2330', colour: '#4a2330' },
];

export const nameOf = (species: number): string => item(SPECIES, species).id;
export const pluralOf = (species: number): string => item(SPECIES, species).plural;

export function createAnimal(species: number, id: number): Animal {
  return new (item(CLASSES, species))(id);
}

const LABELS = SPECIES.map(({ id }) => capitalised(id.slice(0, 2)));

export function pieceOf({ id, kind, heading }: Animal): Piece {
  return { id, species: kind.species, heading, label: item(LABELS, kind.species) };
}

/** A square's code is its species plus one. No spelling is also one of the Plain, so a board tells its model. */
export const NOTATION: Notation = {
  spellings: ['. ', ...LABELS],
  fault: () => `is not an animal. Use ${listed([...LABELS, 'a dot for an empty square'], 'or')}`,
};
