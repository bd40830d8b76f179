// Draws a world's terrain: earth, water and barriers, and the plants that grow on them.

import { item } from '../../shared/item.ts';
import type { Species } from '../../shared/models/model.ts';
import { type Ground, groundCode, NOTHING } from '../../shared/models/scene.ts';
import { traceTuft } from './meadow.ts';
import { drawToCanvas, type Pen, scatter } from './pen.ts';
import type { Viewport } from './sight.ts';
import { VARIETIES, varietyAt } from './tiles.ts';

export const GROUND_TINTS = { land: '#e6d7b0', water: '#a8daf0', barrier: '#767b80' };

/** A patch is this many squares across, so that neighbours run together. */
export const PATCH = 1.3;

/** The patch numbers. The plants' patches start at `FIRST_PLANT`, with one for each variety of each plant. */
const [LAND, WATER, BOULDER, FIRST_PLANT] = [0, 1, 2, 3];

function isSea({ terrain }: Ground): boolean {
  const water = groundCode('water');
  let wet = 0;
  for (let square = 0; square < terrain.length; square++) wet += Number(terrain[square] === water);
  return wet * 2 > terrain.length;
}

/** Returns the background colour under the patches: water's if most squares are water, and otherwise land's. */
export const tintUnder = (ground: Ground): string => GROUND_TINTS[isSea(ground) ? 'water' : 'land'];

/** Calls `lay` for each visible patch, bottom layer first, with its top left pixel at `side` pixels per square. */
export function layPatches(
  ground: Ground,
  { left, top, across }: Viewport,
  side: number,
  lay: (patch: number, x: number, y: number) => void,
): void {
  const { terrain, plants } = ground;
  const size = Math.sqrt(terrain.length);
  const last = (first: number): number => Math.min(size, Math.ceil(first + across) + 1);
  const at = (line: number, first: number): number => Math.round((line + 0.5 - first - PATCH / 2) * side);
  const [water, barrier, sea] = [groundCode('water'), groundCode('barrier'), isSea(ground)];
  const shoreAt = (square: number): number => ((terrain[square] === water) === sea ? NOTHING : sea ? LAND : WATER);
  const coverAt = (square: number): number => {
    const plant = plants[square] as number;
    if (terrain[square] === barrier) return BOULDER;
    return plant === NOTHING ? NOTHING : FIRST_PLANT + plant * VARIETIES + varietyAt(square);
  };
  for (const patchAt of [shoreAt, coverAt]) {
    for (let row = Math.max(0, Math.floor(top) - 1); row < last(top); row++) {
      for (let col = Math.max(0, Math.floor(left) - 1); col < last(left); col++) {
        const patch = patchAt(row * size + col);
        if (patch !== NOTHING) lay(patch, at(col, left), at(row, top));
      }
    }
  }
}

export function patchOf(species: readonly Species[], patch: number, side: number): HTMLCanvasElement {
  return drawToCanvas(side * PATCH, (pen) => {
    const plant = patch - FIRST_PLANT;
    if (plant >= 0) drawPlant(pen, item(species, Math.floor(plant / VARIETIES)), plant % VARIETIES);
    else if (patch === BOULDER) drawBoulder(pen);
    else drawBlob(pen, GROUND_TINTS[patch === LAND ? 'land' : 'water'], 0.5);
  });
}

/** Draws a rounded square that extends `reach` from the centre to each side. */
function drawBlob(pen: Pen, colour: string, reach: number): void {
  const inner = reach * 0.45;
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2 * (reach - inner) });
  pen.rect(0.5 - inner, 0.5 - inner, 2 * inner, 2 * inner);
  pen.fill();
  pen.stroke();
  pen.beginPath();
}

function drawBoulder(pen: Pen): void {
  drawBlob(pen, '#4c5156', 0.44);
  pen.translate(0, -0.03);
  drawBlob(pen, GROUND_TINTS.barrier, 0.36);
}

/** Draws blades, fronds or leaves, so that plants differ in more than colour. */
function drawPlant(pen: Pen, { tint, colour, picture = '' }: Species, variety: number): void {
  drawBlob(pen, tint, 0.46);
  const [x, y] = [0.38 + scatter(variety, 1) * 0.24, 0.55 + scatter(variety, 2) * 0.16];
  if (['grass', 'reed'].includes(picture)) traceTuft(pen, x, y, picture === 'reed' ? 0.42 : 0.26);
  else if (picture === 'kelp') {
    pen.moveTo(x, y + 0.1);
    pen.bezierCurveTo(x - 0.2, y - 0.08, x + 0.2, y - 0.2, x, y - 0.4);
  } else {
    const radius = picture === 'algae' ? 0.03 : 0.08;
    for (const [across, down] of [
      [-0.1, 0],
      [0.1, -0.04],
      [0, -0.18],
    ] as const) {
      pen.moveTo(x + across + radius, y + down);
      pen.arc(x + across, y + down, radius, 0, 2 * Math.PI);
    }
  }
  Object.assign(pen, { strokeStyle: `${colour}80`, lineWidth: 0.05 });
  pen.stroke();
}
