// Lays out the patches that stand on a world's bare ground: its plants and its boulders.

import { item } from '../../shared/item.ts';
import type { Species } from '../../shared/models/model.ts';
import { type Ground, groundCode, NOTHING } from '../../shared/models/scene.ts';
import { drawToCanvas, type Pen, roundedBox } from './pen.ts';
import { drawPlant, isTall } from './plants.ts';
import { GROUND_TINTS, sceneryOf } from './scenery.ts';
import { VARIETIES, varietyAt } from './tiles.ts';
import type { Viewport } from './viewport.ts';

/** A patch is this many squares across, so that neighbours run together. */
const [LOW_SPAN, TALL_SPAN] = [1.3, 1.8];

/** The patch numbers. Each plant has one for every variety on land, and then one for every variety in water. */
const [BOULDER, FIRST_PLANT, PER_PLANT] = [0, 1, 2 * VARIETIES];

const patchSpanOf = (plant: Species): number => (isTall(plant) ? TALL_SPAN : LOW_SPAN);

/**
 * Calls `lay` for each visible patch, with its top left pixel and its width at `side` pixels per square. Low patches
 * come first, so that no grass is drawn over a tree.
 */
export function layPatches(
  species: readonly Species[],
  { terrain, plants }: Ground,
  { left, top, across }: Viewport,
  side: number,
  lay: (patch: number, x: number, y: number, width: number) => void,
): void {
  const size = Math.sqrt(terrain.length);
  const last = (first: number): number => Math.min(size, Math.ceil(first + across) + 1);
  const [water, barrier, spans] = [groundCode('water'), groundCode('barrier'), species.map(patchSpanOf)];
  for (const span of new Set([LOW_SPAN, ...spans])) {
    const width = Math.ceil(span * side);
    // A tall patch is raised, so that its trunk stands in its own square.
    const rise = (span - LOW_SPAN) / 2;
    const at = (line: number, first: number): number => Math.round((line + 0.5 - first - span / 2) * side);
    for (let row = Math.max(0, Math.floor(top) - 1); row < last(top); row++) {
      for (let col = Math.max(0, Math.floor(left) - 1); col < last(left); col++) {
        const square = row * size + col;
        const plant = plants[square] as number;
        const isBoulder = terrain[square] === barrier;
        if (isBoulder ? span !== LOW_SPAN : plant === NOTHING || spans[plant] !== span) continue;
        const look = varietyAt(square) + (terrain[square] === water ? VARIETIES : 0);
        lay(isBoulder ? BOULDER : FIRST_PLANT + plant * PER_PLANT + look, at(col, left), at(row - rise, top), width);
      }
    }
  }
}

export function patchOf(species: readonly Species[], patch: number, side: number): HTMLCanvasElement {
  if (patch === BOULDER) return drawToCanvas(side * LOW_SPAN, drawBoulder);
  const plant = item(species, Math.floor((patch - FIRST_PLANT) / PER_PLANT));
  const look = (patch - FIRST_PLANT) % PER_PLANT;
  const water = look >= VARIETIES ? sceneryOf(species).water : undefined;
  return drawToCanvas(side * patchSpanOf(plant), (pen) =>
    drawPlant(
      pen,
      plant,
      look % VARIETIES,
      water,
      species.some(({ isCamouflaged }) => isCamouflaged),
    ),
  );
}

function drawBoulder(pen: Pen): void {
  for (const [colour, inset, rise] of [
    ['#4c5156', 0.06, 0],
    [GROUND_TINTS.barrier, 0.14, 0.03],
  ] as const) {
    pen.beginPath();
    roundedBox(pen, inset, inset - rise, 1 - 2 * inset, 1 - 2 * inset, 0.22);
    pen.fillStyle = colour;
    pen.fill();
  }
}
