import { Container, type Renderer, type Texture } from 'pixi.js';
import { item } from '../../shared/item.ts';
import type { Piece } from '../../shared/models/scene.ts';
import type { Atlas } from './atlas.ts';
import type { BoardPicture } from './board-picture.ts';
import {
  type Act,
  EATING_BEGINS,
  type Point,
  type Pose,
  type Scene,
  type Sign,
  sceneAt,
  stillScene,
} from './choreography.ts';
import { onBoard, placesOf } from './edges.ts';
import { byRank, FIGURE_ROOM, SHADOW_DROP, spanOf } from './figures.ts';
import { GroundLayer } from './ground-layer.ts';
import { SpriteBatch } from './sprite-batch.ts';
import type { DrawingContext, Stage, Transition } from './stage.ts';

const LONGEST_MS = 950;
/** A tick is not animated if it has less time than this. */
const SHORTEST_MS = 80;
/** Squares narrower than this many device pixels get no shadows, which could not be seen. */
const SHADOWS_FROM = 10;
const SHOT = '#e5401c';
/** The width of each sign, in squares, when the whole board is visible. */
const SIGN_SPANS: Record<Sign, number> = { meal: 1.7, birth: 0.8, death: 1.25 };

const isHiding = ({ species }: Piece, { model }: BoardPicture, atlas: Atlas): boolean =>
  Boolean(item(model.species, species).isCamouflaged) && !atlas.outlinesAll;

/** Animates each step on a meadow. A new board always takes over at once, so the picture never falls behind. */
export class TravelStage implements Stage {
  readonly view = new Container();
  poses: readonly Pose[] = [];
  private readonly ground: GroundLayer;
  private readonly below = new SpriteBatch();
  private readonly figures = new SpriteBatch();
  private readonly above = new SpriteBatch();
  private drawnFor: DrawingContext | undefined;
  private showing: { picture: BoardPicture; act: Act | undefined; start: number; ms: number } | undefined;
  private atRest = false;
  /** The previous board, whose ground is shown until the eating begins. */
  private before: BoardPicture | undefined;

  constructor(renderer: Renderer) {
    this.ground = new GroundLayer(renderer);
    this.view.addChild(this.ground.view, this.below.view, this.figures.view, this.above.view);
  }

  busy(): boolean {
    return false;
  }

  show(picture: BoardPicture, transition: Transition, now: number): void {
    this.before = this.showing?.picture;
    const ms = Math.min(LONGEST_MS, transition.ms * 0.9);
    this.showing = { picture, act: ms >= SHORTEST_MS ? transition.act?.() : undefined, start: now, ms };
    this.atRest = false;
  }

  draw(now: number, context: DrawingContext): { changed: boolean; more: boolean } {
    const { showing } = this;
    const { atlas } = context;
    if (!showing || !atlas || (this.atRest && context === this.drawnFor)) return { changed: false, more: false };
    const { picture, act, start, ms } = showing;
    const { crowd, size } = picture;
    const acting = act !== undefined && now < start + ms;
    // Plants vanish once the animals reach them. A slow device may skip that half of a tick, and its ground then lags
    // by one.
    const soil = acting && now < start + ms * EATING_BEGINS ? (this.before ?? picture) : picture;
    this.ground.refresh(soil, context, atlas);
    this.drawnFor = context;
    const scene = acting
      ? sceneAt(act, size, (now - start) / ms, (piece) => isHiding(piece, picture, atlas))
      : stillScene(crowd, size);
    this.poses = scene.poses;
    this.drawSprites(scene, picture, context, atlas);
    this.drawLines(scene, picture, context, atlas);
    for (const batch of [this.below, this.figures, this.above]) batch.finish();
    atlas.upload();
    this.atRest = !acting;
    return { changed: true, more: acting };
  }

  destroy(): void {
    this.ground.destroy();
    this.view.destroy({ children: true });
  }

  private drawSprites(scene: Scene, picture: BoardPicture, context: DrawingContext, atlas: Atlas): void {
    const { model, size, wraps } = picture;
    const { scale, sight, side } = context;
    const { below, figures, above } = this;
    const inSight = (value: number, first: number): boolean => value > first - 2 && value < first + sight.across + 2;
    const snapped = (centre: number, first: number, width: number): number =>
      Math.round((centre - first) * side - width / 2) + width / 2;
    const put = (
      batch: SpriteBatch,
      texture: Texture,
      { x, y }: Point,
      span: number,
      alpha: number,
      turn = 0,
    ): void => {
      if (!inSight(x, sight.left) || !inSight(y, sight.top)) return;
      const width = Math.ceil(span * side);
      batch.put(texture, snapped(x, sight.left, width), snapped(y, sight.top, width), width, width, alpha, turn);
    };
    const shadow = side >= SHADOWS_FROM && atlas.shadow();
    const spans = model.species.map((species) => spanOf(species, scale));
    // A piece that is crossing an edge may be visible on the opposite side.
    const mayShow = (value: number, first: number): boolean =>
      inSight(value, first) || value < 0.5 || value > size - 0.5;
    const poses = scene.poses.filter(({ x, y }) => mayShow(x, sight.left) && mayShow(y, sight.top));
    for (const pose of poses.sort(byRank(model))) {
      const { piece, lift, alpha, rotation } = pose;
      const full = item(spans, piece.species);
      const span = full * pose.scale;
      for (const at of placesOf(pose, lift, span, size, wraps))
        put(figures, atlas.figure(piece, full), at, span * FIGURE_ROOM, alpha, rotation);
      if (isHiding(piece, picture, atlas)) continue;
      if (shadow)
        for (const { x, y } of placesOf(pose, 0, span, size, wraps))
          put(below, shadow, { x, y: y + span * SHADOW_DROP }, span / (1 + lift / 2), alpha);
      if (atlas.labelled)
        for (const at of placesOf(pose, lift, 1, size, wraps))
          put(above, atlas.tag(piece), at, Math.min(1, pose.scale), alpha);
    }
    for (const mark of scene.signs) {
      const { sign, lift, alpha } = mark;
      const span = SIGN_SPANS[sign] * mark.scale * (atlas.labelled ? 0.7 : 1);
      // A burst goes behind the animals, so that it can be seen who eats whom.
      for (const at of placesOf(mark, lift, span, size, wraps))
        put(sign === 'meal' ? below : above, atlas.sign(sign), at, span, alpha);
    }
  }

  private drawLines(
    scene: Scene,
    { size, wraps }: BoardPicture,
    { sight, scale, side }: DrawingContext,
    atlas: Atlas,
  ): void {
    for (const { across, shot, strength, ...from } of scene.lines) {
      const { rows, cols } = across;
      const reach = Math.max(Math.abs(rows), Math.abs(cols));
      if (!shot && reach < 2) continue;
      for (const { x, y } of wraps ? onBoard(from, size, reach) : [from]) {
        this.below.put(
          atlas.solid(SHOT),
          (x + cols / 2 - sight.left) * side,
          (y + rows / 2 - sight.top) * side,
          Math.hypot(cols, rows) * side,
          Math.max(2 / scale, shot ? 0.16 : 0.06) * side,
          shot ? strength : strength / 2,
          Math.atan2(rows, cols),
        );
      }
    }
  }
}
