import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { item } from '../../shared/item.ts';
import { drawGround } from './artwork.ts';
import type { Atlas } from './atlas.ts';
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
import { canvasOf } from './pen.ts';
import { type Passage, type Setting, SpritePool, type Stage } from './stage.ts';
import type { Still } from './still.ts';

const LONGEST_MS = 950;
/** With less time than this, a tick is not acted out. */
const SHORTEST_MS = 80;
/** With fewer device pixels across a square, a shadow could not be seen. */
const SHADOWS_FROM = 10;
const SHOT = '#e5401c';
/** In squares, when the whole board is in sight. */
const SIGN_SPANS: Record<Sign, number> = { meal: 1.7, birth: 0.8, death: 1.25 };

/** Acts out each step on a meadow. A new board always takes over at once, so the picture never falls behind. */
export class TravelStage implements Stage {
  readonly view = new Container();
  poses: readonly Pose[] = [];
  private readonly meadow = this.view.addChild(new Sprite());
  private readonly below = new SpritePool(this.view.addChild(new Container()));
  private readonly lines = new SpritePool(this.view.addChild(new Container()));
  private readonly figures = new SpritePool(this.view.addChild(new Container()));
  private readonly above = new SpritePool(this.view.addChild(new Container()));
  private ground: { pen: CanvasRenderingContext2D; texture: Texture } | undefined;
  private drawnFor: Setting | undefined;
  /** The board whose ground is on show. */
  private groundOf: Still | undefined;
  private showing: { still: Still; act: Act | undefined; start: number; ms: number } | undefined;
  private atRest = false;
  /** The board before, whose ground is right until the eating begins. */
  private before: Still | undefined;

  busy(): boolean {
    return false;
  }

  show(still: Still, passage: Passage, now: number): void {
    this.before = this.showing?.still;
    const ms = Math.min(LONGEST_MS, passage.ms * 0.9);
    this.showing = { still, act: ms >= SHORTEST_MS ? passage.act?.() : undefined, start: now, ms };
    this.atRest = false;
  }

  draw(now: number, setting: Setting): { changed: boolean; more: boolean } {
    const { showing } = this;
    const { atlas } = setting;
    if (!showing || !atlas || (this.atRest && setting === this.drawnFor)) return { changed: false, more: false };
    const { still, act, start, ms } = showing;
    const { crowd, size } = still;
    const acting = act !== undefined && now < start + ms;
    // Plants go when the animals have reached them. A slow device may never draw that half of a tick, and is then one behind.
    const soil = acting && now < start + ms * EATING_BEGINS ? (this.before ?? still) : still;
    if (setting !== this.drawnFor || soil.ground !== this.groundOf?.ground) this.layGround(soil, setting);
    this.drawnFor = setting;
    const scene = acting ? sceneAt(act, size, (now - start) / ms) : stillScene(crowd, size);
    this.poses = scene.poses;
    this.drawSprites(scene, still, setting, atlas);
    this.drawLines(scene, still, setting);
    this.atRest = !acting;
    return { changed: true, more: acting };
  }

  destroy(): void {
    this.view.destroy({ children: true });
    this.ground?.texture.destroy(true);
  }

  /** The ground is drawn for the sight, pixel for pixel, so it is crisp at any zoom. */
  private layGround(still: Still, { sight, pixels, ruled }: Setting): void {
    this.groundOf = still;
    if (this.ground?.pen.canvas.width !== pixels) {
      const old = this.ground;
      const pen = canvasOf(pixels);
      this.ground = { pen, texture: new Texture({ source: new CanvasSource({ resource: pen.canvas }) }) };
      this.meadow.texture = this.ground.texture;
      old?.texture.destroy(true);
    }
    drawGround(this.ground.pen, still, sight, pixels / sight.across, ruled);
    this.ground.texture.source.update();
    this.meadow.position.set(sight.left, sight.top);
    this.meadow.scale.set(sight.across / pixels);
  }

  private drawSprites(scene: Scene, { model, size, wraps }: Still, setting: Setting, atlas: Atlas): void {
    const { scale, sight, pixels } = setting;
    const { below, figures, above } = this;
    const inSight = (value: number, first: number): boolean => value > first - 2 && value < first + sight.across + 2;
    const side = pixels / sight.across;
    const snapped = (centre: number, first: number, width: number): number =>
      first + (Math.round((centre - first) * side - width / 2) + width / 2) / side;
    const put = (pool: SpritePool, texture: Texture, { x, y }: Point, span: number, alpha: number, turn = 0): void => {
      if (!inSight(x, sight.left) || !inSight(y, sight.top)) return;
      const sprite = pool.take(texture);
      const width = Math.ceil(span * side);
      sprite.position.set(snapped(x, sight.left, width), snapped(y, sight.top, width));
      sprite.scale.set(width / side / texture.width);
      sprite.alpha = alpha;
      sprite.rotation = turn;
    };
    const shadows = side >= SHADOWS_FROM;
    const spans = model.species.map((species) => spanOf(species, scale));
    // One that is crossing an edge may be in sight on the other side.
    const mayShow = (value: number, first: number): boolean =>
      inSight(value, first) || value < 0.5 || value > size - 0.5;
    const poses = scene.poses.filter(({ x, y }) => mayShow(x, sight.left) && mayShow(y, sight.top));
    for (const pose of poses.sort(byRank(model))) {
      const { piece, lift, alpha, rotation } = pose;
      const full = item(spans, piece.species);
      const span = full * pose.scale;
      for (const at of placesOf(pose, lift, span, size, wraps))
        put(figures, atlas.figure(piece, full), at, span * FIGURE_ROOM, alpha, rotation);
      for (const { x, y } of shadows ? placesOf(pose, 0, span, size, wraps) : [])
        put(below, atlas.shadow(), { x, y: y + span * SHADOW_DROP }, span / (1 + lift / 2), alpha);
      for (const at of atlas.labelled ? placesOf(pose, lift, 1, size, wraps) : [])
        put(above, atlas.tag(piece), at, Math.min(1, pose.scale), alpha);
    }
    for (const mark of scene.signs) {
      const { sign, lift, alpha } = mark;
      const span = SIGN_SPANS[sign] * mark.scale * (atlas.labelled ? 0.7 : 1);
      // A burst goes behind the animals, so that it can be seen who eats whom.
      for (const at of placesOf(mark, lift, span, size, wraps))
        put(sign === 'meal' ? below : above, atlas.sign(sign), at, span, alpha);
    }
    for (const pool of [below, figures, above]) pool.finish();
  }

  private drawLines(scene: Scene, { size, wraps }: Still, { scale }: Setting): void {
    const { lines } = this;
    for (const { across, shot, strength, ...from } of scene.lines) {
      const length = Math.max(Math.abs(across.rows), Math.abs(across.cols));
      if (!shot && length < 2) continue;
      for (const { x, y } of wraps ? onBoard(from, size, length) : [from]) {
        const line = lines.take(Texture.WHITE);
        line.position.set(x + across.cols / 2, y + across.rows / 2);
        line.setSize(Math.hypot(across.cols, across.rows), Math.max(2 / scale, shot ? 0.16 : 0.06));
        Object.assign(line, {
          tint: SHOT,
          alpha: shot ? strength : strength / 2,
          rotation: Math.atan2(across.rows, across.cols),
        });
      }
    }
    lines.finish();
  }
}
