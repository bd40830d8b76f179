import '../../board/palette-art.ts';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../shared/clamp.ts';
import type { Model, World } from '../../../shared/models/model.ts';
import { groundCode } from '../../../shared/models/scene.ts';
import { modelOfPreset } from '../../../shared/models/setup.ts';
import { drawBoard } from '../../board/artwork.ts';
import { boardPictureOf } from '../../board/board-picture.ts';
import { loadImages } from '../../board/sprites.ts';

/** A card's picture is a part of a real run: this many squares across, after this many ticks. */
const PICTURE = { across: 18, down: 9, side: 32, seed: 7, ticks: 3 };

/** Returns the picture's first row. A shore tells a pond from a sea, so the picture shows one if it can. */
function topRowOf(world: World): number {
  const { size } = world;
  const middle = world.ground?.().terrain.filter((_, square) => square % size === size >> 1) ?? new Int8Array();
  const shore = middle.indexOf(groundCode('water'));
  return shore > 0 ? clamp(shore - PICTURE.down / 3, 0, size - PICTURE.down) : (size - PICTURE.down) / 2;
}

export function Picture({ model, preset }: { model: Model; preset?: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { across, down, side, seed, ticks } = PICTURE;
  useEffect(() => {
    const world = model.start({ seed, preset });
    for (let tick = 0; tick < ticks; tick++) world.step();
    void loadImages().then(() => {
      const pen = canvas.current?.getContext('2d');
      pen?.translate(((across - world.size) * side) / 2, -topRowOf(world) * side);
      if (pen) drawBoard(pen, boardPictureOf(modelOfPreset(model, preset), world), side);
    });
  }, []);
  return <canvas ref={canvas} width={across * side} height={down * side} />;
}
