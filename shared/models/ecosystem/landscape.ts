// Lays out a run's water, plant patches and animals. It uses whole numbers, so every browser gets the same board.

import { item } from '../../item.ts';
import type { Random } from '../random.ts';
import type { Community } from './community.ts';
import { BARRIER, eventOf, type Kind, LAND, WATER } from './kinds.ts';
import type { Ecosystem } from './web.ts';

const MAP_SIGNS: ReadonlyMap<string, number> = new Map([
  ['.', LAND],
  ['o', LAND],
  ['x', LAND],
  ['~', WATER],
  ['#', BARRIER],
]);

/** The rough width of a patch of one plant, in squares. */
const PATCH = 7;

type Score = (square: number) => number;

export function layOut(community: Community, web: Ecosystem): void {
  const { field, kinds, random } = community;
  const squares = Array.from({ length: field.area }, (_, square) => square);
  layTerrain(community, web, squares);
  for (const terrain of [LAND, WATER]) {
    layPlants(
      community,
      web,
      squares.filter((square) => field.terrainAt(square) === terrain),
    );
  }
  web.species.forEach((one, species) => {
    const kind = item(kinds, species);
    if (one.kind !== 'animal' || one.count === 0) return;
    const homes = community.homesOf(kind);
    for (let left = homes.length && one.count; left > 0; left--) {
      const animal = community.bring(kind, random.pick(homes) as number);
      // Starting ages are random, or the animals would all die of old age in the same tick.
      if (one.lifespan) animal.age = random.below(one.lifespan);
    }
  });
}

function layTerrain(
  { field, random, shade }: Community,
  { map, water, waters, size }: Ecosystem,
  squares: number[],
): void {
  for (const square of squares) {
    const row = map?.[Math.floor((Math.floor(square / size) * map.length) / size)];
    const sign = row?.charAt(Math.floor(((square % size) * row.length) / size)) ?? '';
    field.setTerrain(square, MAP_SIGNS.get(sign) ?? LAND);
    if (shade && (sign === 'o' || sign === 'x')) shade.squares[square] = sign === 'x' ? 100 : 0;
  }
  if (map || water === 0) return;
  const wet = Math.min(Math.max(1, Math.round((squares.length * water) / 100)), squares.length - Number(water < 100));
  for (const square of best(squares, wet, () => wetness(waters, size, random))) field.setTerrain(square, WATER);
}

function wetness(waters: Ecosystem['waters'], size: number, random: Random): Score {
  const hills = noise(size, waters === 'river' ? 3 : 4, random);
  // `off` gives a row's or a column's offset from the middle, in 1,024ths of the board.
  const off = (line: number): number => Math.floor(((2 * line + 1 - size) * 512) / size);
  if (waters === 'patches') return hills;
  if (waters === 'river')
    return (square) => -Math.abs(off(square % size) * 128 + 32_768 - hills(square - (square % size)));
  return (square) => {
    const [down, across] = [off(Math.floor(square / size)), off(square % size)];
    return hills(square) - down * down - across * across;
  };
}

function layPlants(community: Community, web: Ecosystem, ground: number[]): void {
  const { kinds, random, plants } = community;
  const shares = web.species.map((one, species) =>
    one.kind === 'plant' && community.suits(item(kinds, species), ground[0] ?? 0) ? Math.round(one.share * 100) : 0,
  );
  const whole = Math.max(
    10_000,
    shares.reduce((sum, share) => sum + share),
  );
  let [free, sharedOut] = [ground, 0];
  shares.forEach((share, species) => {
    if (share === 0) return;
    sharedOut += share;
    const wanted = Math.round((ground.length * sharedOut) / whole) - (ground.length - free.length);
    const patches = (): Score => noise(web.size, Math.max(2, Math.round(web.size / PATCH)), random);
    for (const square of best(free, wanted, patches)) plant(community, item(kinds, species), square);
    free = free.filter((square) => plants[square] !== species);
  });
}

/** Sows a square. About half start grown, and each of the rest grows within its first `regrow` − 1 ticks. */
function plant(community: Community, { species, regrow }: Kind, square: number): void {
  const { random } = community;
  const due = random.percent(50) ? 0 : random.below(regrow);
  community.sow(square, species);
  if (due === 0) community.grow(square, eventOf(species, 'placed'));
  else community.regrowth.setBareFor(square, regrow + 2 - due);
}

/** Returns the `count` squares that score highest. `makeScore` is not called if all of them are wanted. */
function best(squares: number[], count: number, makeScore: () => Score): number[] {
  if (count >= squares.length) return squares;
  const score = makeScore();
  const scores = Int32Array.from(squares, score);
  const least = scores.slice().sort()[squares.length - count] ?? Number.POSITIVE_INFINITY;
  const above = squares.filter((_, at) => item(scores, at) > least);
  return above.concat(squares.filter((_, at) => scores[at] === least).slice(0, count - above.length));
}

/** Returns value noise from 0 to 65,535, with `across` cells to a side. It tiles, so the board's edges meet up. */
function noise(size: number, across: number, random: Random): Score {
  const heights = Array.from({ length: across * across }, () => random.below(65_536));
  const lines = Array.from({ length: size }, (_, line) => {
    const at = Math.floor((line * across * 256) / size);
    const part = at % 256;
    return { cell: at >> 8, next: ((at >> 8) + 1) % across, eased: (part * part * (768 - 2 * part)) >> 16 };
  });
  const mix = (from: number, to: number, share: number): number => from + (((to - from) * share) >> 8);
  return (square) => {
    const [down, { cell, next, eased }] = [item(lines, Math.floor(square / size)), item(lines, square % size)];
    const along = (row: number): number =>
      mix(item(heights, row * across + cell), item(heights, row * across + next), eased);
    return mix(along(down.cell), along(down.next), down.eased);
  };
}
