// Steering is what the players chose in one tick, as a run records it and as a diff carries it.

import type { BitReader, BitWriter } from './bits.ts';
import type { Offset } from './scene.ts';

export const MOST_PLAYERS = 100;

/** A player takes an animal by id, or lets theirs go with 0. `who` is given if the player number has a new owner. */
export type Adoption = [player: number, animal: number, who?: string];

export interface Steering {
  /** Each player's direction as on a number pad, where 8 is up and 5 stays put, or a dot for no choice. */
  moves: string;
  /** The adoptions, which are applied before the moves. */
  adopt?: Adoption[];
}

const KEYS = '789456123.';

export function keyOf(way: Offset | undefined): string {
  return KEYS.charAt(way ? (way.rows + 1) * 3 + way.cols + 1 : 9);
}

export function wayOf(key = '.'): Offset | undefined {
  const place = KEYS.indexOf(key);
  return place < 9 ? { rows: Math.floor(place / 3) - 1, cols: (place % 3) - 1 } : undefined;
}

export function writeSteering(writer: BitWriter, { moves, adopt = [] }: Steering): void {
  // Each move is one of ten, so three fit in ten bits.
  writer.list(moves.match(/.{1,3}/g) ?? [], (three) =>
    writer.bits(Number([...three.padEnd(3, '.')].map((key) => KEYS.indexOf(key)).join('')), 10),
  );
  writer.list(adopt, ([player, animal, who = '']) => {
    writer.writeVarint(player);
    writer.writeVarint(animal);
    writer.text(who);
  });
}

export function readSteering(reader: BitReader): Steering {
  const digits = reader.list(() => String(reader.bits(10)).padStart(3, '0')).join('');
  const moves = digits.replace(/\d/g, (digit) => KEYS.charAt(Number(digit)));
  return { moves, adopt: reader.list(() => [reader.readVarint(), reader.readVarint(), reader.text() || undefined]) };
}
