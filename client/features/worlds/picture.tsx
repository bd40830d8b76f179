import '../../board/palette-art.ts';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Model } from '../../../shared/models/model.ts';
import { modelOfPreset } from '../../../shared/models/setup.ts';
import { drawBoard } from '../../board/artwork.ts';
import { boardPictureOf } from '../../board/board-picture.ts';
import { loadImages } from '../../board/sprites.ts';

/** A card's picture is the middle of a real run: this many squares across, after this many ticks. */
const PICTURE = { across: 18, down: 9, side: 32, seed: 7, ticks: 3 };

export function Picture({ model, preset }: { model: Model; preset?: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { across, down, side, seed, ticks } = PICTURE;
  useEffect(() => {
    const world = model.start({ seed, preset });
    for (let tick = 0; tick < ticks; tick++) world.step();
    void loadImages().then(() => {
      const pen = canvas.current?.getContext('2d');
      pen?.translate(((across - world.size) * side) / 2, ((down - world.size) * side) / 2);
      if (pen) drawBoard(pen, boardPictureOf(modelOfPreset(model, preset), world), side);
    });
  }, []);
  return <canvas ref={canvas} width={across * side} height={down * side} />;
}
