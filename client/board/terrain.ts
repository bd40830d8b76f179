// The ground of a world that has some: earth, water and barriers, and the plants that are grown on them.

import { item } from '../../shared/item.ts';
import type { Species } from '../../shared/models/model.ts';
import { type Ground, groundCode, NOTHING } from '../../shared/models/scene.ts';
import { traceTuft } from './meadow.ts';
import { type Pen, scatter, stampBox, stampOf } from './pen.ts';
import type { Sight } from './sight.ts';

export const GROUND_TINTS = { land: '#e6d7b0', water: '#a8daf0', barrier: '#767b80' };

const VARIETIES = 4;

/** A patch is this many squares across, so that neighbours run together. */
const PATCH = 1.3;

/** Draws the part of a board that is in sight, `side` pixels a square. */
export function drawTerrain(
  pen: Pen,
  species: readonly Species[],
  { terrain, plants }: Ground,
  sight: Sight,
  side: number,
): void {
  const size = Math.sqrt(terrain.length);
  const stamp = stampBox();
  const layer = (pictureAt: (square: number, variety: number) => HTMLCanvasElement | false): void => {
    const last = (first: number): number => Math.min(size, Math.ceil(first + sight.across) + 1);
    for (let row = Math.max(0, Math.floor(sight.top) - 1); row < last(sight.top); row++) {
      for (let col = Math.max(0, Math.floor(sight.left) - 1); col < last(sight.left); col++) {
        const picture = pictureAt(row * size + col, Math.floor(scatter(row * size + col, 0) * VARIETIES));
        const at = (line: number, first: number): number => Math.round((line + 0.5 - first - PATCH / 2) * side);
        if (picture) pen.drawImage(picture, at(col, sight.left), at(row, sight.top));
      }
    }
  };
  const patch = (name: string, draw: (pen: Pen) => void): HTMLCanvasElement =>
    stamp(name, () => stampOf(side * PATCH, draw));
  const [water, barrier] = [groundCode('water'), groundCode('barrier')];
  const sea = terrain.filter((code) => code === water).length * 2 > terrain.length;
  const [below, above] = sea ? (['water', 'land'] as const) : (['land', 'water'] as const);
  pen.fillStyle = GROUND_TINTS[below];
  pen.fillRect(0, 0, sight.across * side, sight.across * side);
  layer(
    (square) => (terrain[square] === water) !== sea && patch(above, (own) => drawBlob(own, GROUND_TINTS[above], 0.5)),
  );
  layer((square, variety) => {
    const plant = item(plants, square);
    if (terrain[square] === barrier) return patch('barrier', drawBoulder);
    return plant !== NOTHING && patch(`${plant} ${variety}`, (own) => drawPlant(own, item(species, plant), variety));
  });
}

/** A square with round corners, `reach` from the middle to each side. */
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

/** Blades, fronds or leaves, so that plants differ in more than colour. */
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
