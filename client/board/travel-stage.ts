import { Container, Graphics } from 'pixi.js';
import type { Motion } from '../../shared/models/scene.ts';
import type { Frame } from '../connection/replica.ts';
import { GRID_LINE } from './artwork.ts';
import { onBoard, restingPose, type Scene, sceneAt } from './choreography.ts';
import { type Pace, type Setting, SpritePool, type Stage } from './stage.ts';

const LONGEST_MS = 950;
/** With less time than this, a tick is not acted out. */
const SHORTEST_MS = 80;
const KILL = '#d3202a';

/** Acts out each step. A new frame always takes over at once, so the picture never falls behind the server. */
export class TravelStage implements Stage {
  readonly view = new Container();
  private readonly ground = this.view.addChild(new Graphics());
  private readonly effects = this.view.addChild(new Graphics());
  private readonly pool = new SpritePool(this.view.addChild(new Container()));
  private groundScale = 0;
  private showing: { frame: Frame; motion: Motion | undefined; ms: number; start?: number } | undefined;

  constructor(private readonly size: number) {}

  show(frame: Frame, { intervalMs, reducedMotion }: Pace): void {
    const ms = Math.min(LONGEST_MS, intervalMs * 0.92);
    const acted = frame.stepped && !reducedMotion && ms >= SHORTEST_MS;
    this.showing = { frame, motion: acted ? frame.world.motion?.() : undefined, ms };
  }

  draw(now: number, setting: Setting): { changed: boolean; more: boolean } {
    const { showing, size } = this;
    if (!showing) return { changed: false, more: false };
    showing.start ??= now;
    const progress = (now - showing.start) / showing.ms;
    if (progress >= 1) showing.motion = undefined;
    this.drawGround(setting.scale);
    this.drawScene(showing.motion ? sceneAt(showing.motion, size, progress) : this.still(showing.frame), setting);
    return { changed: true, more: showing.motion !== undefined };
  }

  destroy(): void {
    this.view.destroy({ children: true });
  }

  private still({ world }: Frame): Scene {
    const scene: Scene = { poses: [], lines: [], bursts: [] };
    for (let square = 0; square < this.size ** 2; square++) {
      const piece = world.pieceAt(square);
      if (piece) scene.poses.push(restingPose(piece, square, this.size));
    }
    return scene;
  }

  private drawGround(scale: number): void {
    if (scale === this.groundScale) return;
    this.groundScale = scale;
    const { ground, size } = this;
    ground.clear();
    const width = 1 / scale / (scale < 12 ? devicePixelRatio : 1);
    for (let line = 1; line < size; line++) ground.rect(line, 0, width, size).rect(0, line, size, width);
    ground.fill(GRID_LINE);
  }

  private drawScene({ poses, lines, bursts }: Scene, { atlas, scale, sight }: Setting): void {
    if (!atlas) return;
    const { size, effects } = this;
    // Small tokens are drawn larger than their squares, or the back row could not make them out.
    const token = (scale < 30 ? 1.4 : 1.08) / atlas.side;
    const inSight = (value: number, first: number): boolean => value > first - 1 && value < first + sight.across + 1;
    for (const pose of poses) {
      for (const { x, y } of onBoard(pose, size, 0.45)) {
        if (!inSight(x, sight.left) || !inSight(y, sight.top)) continue;
        const sprite = this.pool.take(atlas.textureOf(pose.piece));
        sprite.position.set(x, y);
        sprite.scale.set(pose.scale * token);
        sprite.rotation = pose.rotation;
        sprite.alpha = pose.alpha;
      }
    }
    this.pool.finish();

    // Curves are cut into segments by their size in local units, so the effects are drawn in pixels.
    effects.clear().scale.set(1 / scale);
    for (const { across, shot, strength, ...from } of lines) {
      const length = Math.max(Math.abs(across.rows), Math.abs(across.cols));
      if (!shot && length < 2) continue;
      for (const { x, y } of onBoard(from, size, length)) {
        effects.moveTo(x * scale, y * scale).lineTo((x + across.cols) * scale, (y + across.rows) * scale);
      }
      effects.stroke({
        color: KILL,
        alpha: shot ? strength : strength / 2,
        width: Math.max(2, scale * (shot ? 0.16 : 0.06)),
      });
    }
    for (const { age, ...at } of bursts) {
      for (const { x, y } of onBoard(at, size, 0)) effects.circle(x * scale, y * scale, (0.55 + age * 0.55) * scale);
    }
    if (bursts[0]) effects.fill({ color: KILL, alpha: 0.55 * (1 - bursts[0].age) });
  }
}
