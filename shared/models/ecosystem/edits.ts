// Applies what people do to an ecosystem between ticks: paint and disturbances.

import { item } from '../../item.ts';
import { burntBy, type Disturbance, pickAffected } from '../disturbances.ts';
import { GROUNDS, groundCode, NOTHING } from '../scene.ts';
import type { Animal } from './animal.ts';
import type { Community } from './community.ts';
import { frailtyOf } from './gene-effects.ts';
import { BARRIER, CERTAIN, type Event, eventOf, type Kind, LAND, WATER } from './kinds.ts';

export const DROUGHT_TICKS = 30;

const TERRAINS = { land: LAND, water: WATER, barrier: BARRIER };

export function paintSquare(community: Community, square: number, brush: number): void {
  const ground = GROUNDS.find((name) => groundCode(name) === brush);
  if (ground) layGround(community, square, TERRAINS[ground]);
  else if (brush !== NOTHING) place(community, item(community.kinds, brush), square);
  else {
    clearAnimals(community, square, 'removed');
    community.sow(square, NOTHING);
  }
}

/** Sets a square's terrain and removes what cannot live there. If no plant is left, the first that suits is sown. */
function layGround(community: Community, square: number, terrain: number): void {
  const { field, kinds, plants } = community;
  if (field.terrainAt(square) === terrain) return;
  field.setTerrain(square, terrain);
  for (const animal of field.animalsAt(square))
    if (!community.suits(animal.kind, square)) community.kill(animal, eventOf(animal.kind.species, 'removed'));
  const present = kinds[item(plants, square)];
  if (present && community.suits(present, square)) return;
  community.sow(
    square,
    kinds.findIndex((kind) => kind.isPlant && community.suits(kind, square)),
  );
}

function place(community: Community, kind: Kind, square: number): void {
  if (!community.suits(kind, square)) return;
  if (!kind.isPlant) {
    if (!community.isFull) community.bring(kind, square);
  } else if (community.plants[square] !== kind.species || !community.isGrown(square)) {
    community.sow(square, kind.species);
    community.grow(square, eventOf(kind.species, 'placed'));
  }
}

function clearAnimals(community: Community, square: number, why: Event): void {
  for (const animal of community.field.animalsAt(square)) community.kill(animal, eventOf(animal.kind.species, why));
}

export function disturb(
  community: Community,
  { kind: what, species, amount, gene, allele, dominant }: Disturbance,
): void {
  if (what === 'mutation') {
    community.heredity.orderMutation(gene ?? 0, allele ?? 1, amount, dominant);
    return;
  }
  const { field, plants, random, kinds } = community;
  const squares = Array.from({ length: field.area }, (_, square) => square);
  if (what === 'fire') {
    for (const square of burntBy(
      field.size,
      amount,
      random,
      squares.filter((square) => field.terrainAt(square) === LAND),
    )) {
      clearAnimals(community, square, 'fire');
      community.cutIfGrown(square, 'fire');
    }
    return;
  }
  if (what === 'drought') {
    const grown = squares.filter((square) => community.isGrown(square));
    for (const square of pickAffected(grown, what, amount, random)) community.cutIfGrown(square, what);
    community.drought = DROUGHT_TICKS;
    return;
  }
  const kind = item(kinds, species);
  if (what === 'release') {
    const homes = community.homesOf(kind).filter((square) => !(kind.isPlant && plants[square] === species));
    if (kind.isPlant) for (const square of pickAffected(homes, what, amount, random)) place(community, kind, square);
    else
      for (let left = homes.length && amount; left > 0 && !community.isFull; left--)
        place(community, kind, random.pick(homes) as number);
  } else if (!kind.isPlant) {
    const all = community.alive.filter((animal) => animal.kind === kind);
    const withstands = (animal: Animal): boolean =>
      what === 'disease' && animal.genome !== undefined && random.below(CERTAIN) >= CERTAIN * frailtyOf(animal);
    for (const animal of pickAffected(all, what, amount, random))
      if (!withstands(animal)) community.kill(animal, eventOf(species, what === 'remove' ? 'removed' : what));
  } else {
    const own = squares.filter((square) => plants[square] === species);
    const grown = own.filter((square) => community.isGrown(square));
    // Removing a plant takes its roots too, and removing all of it takes those of its bare squares as well.
    if (what === 'disease')
      for (const square of pickAffected(grown, what, amount, random)) community.cutIfGrown(square, what);
    else
      for (const square of amount >= grown.length ? own : pickAffected(grown, what, amount, random))
        community.sow(square, NOTHING);
  }
}
