import { Container, type Renderer } from 'pixi.js';
import type { Model } from '../../shared/models/model.ts';
import type { Frame } from '../connection/replica.ts';
import type { FlashGate } from './flash-gate.ts';
import { SquareLayer } from './square-layer.ts';
import type { Pace, Setting, Stage } from './stage.ts';

const FADE_MS = 300;

/** Shows each board by fading it in over the one before. */
export class FadeStage implements Stage {
  readonly view = new Container();
  private under: SquareLayer;
  private over: SquareLayer;
  private waiting: { frame: Frame; pace: Pace } | undefined;
  private fade = { start: 0, ms: 0 };

  constructor(
    renderer: Renderer,
    model: Model,
    size: number,
    private readonly gate: FlashGate,
  ) {
    this.under = new SquareLayer(renderer, model, size);
    this.over = new SquareLayer(renderer, model, size);
    this.view.addChild(this.under.view, this.over.view);
  }

  show(frame: Frame, pace: Pace): void {
    this.waiting = { frame, pace };
  }

  draw(now: number, setting: Setting): { changed: boolean; more: boolean } {
    const wasFading = this.under.view.visible;
    // A fade always runs to its end, since cutting it short would be a jump.
    const began = now >= this.fade.start + this.fade.ms && this.begin(now);
    const progress = this.fade.ms > 0 ? Math.min(1, (now - this.fade.start) / this.fade.ms) : 1;
    this.over.view.alpha = progress * progress * (3 - 2 * progress);
    this.over.view.visible = true;
    this.under.view.visible = progress < 1;
    this.over.draw(setting);
    if (progress < 1) this.under.draw(setting);
    return { changed: began || wasFading, more: progress < 1 || this.waiting !== undefined };
  }

  destroy(): void {
    this.under.destroy();
    this.over.destroy();
    this.view.destroy();
  }

  private begin(now: number): boolean {
    if (!this.waiting) return false;
    const { frame, pace } = this.waiting;
    const shown = this.over.pieces;
    const pieces = Array.from({ length: frame.world.size ** 2 }, (_, at) => frame.world.pieceAt(at));
    const share = pieces.filter((piece, at) => piece?.species !== shown[at]?.species).length / pieces.length;
    if (!this.gate.admit(now, share, pace) && shown.length > 0) return false;
    this.waiting = undefined;
    [this.under, this.over] = [this.over, this.under];
    this.view.swapChildren(this.under.view, this.over.view);
    this.over.pieces = pieces;
    this.fade = { start: now, ms: pace.reducedMotion || shown.length === 0 ? 0 : FADE_MS };
    return true;
  }
}
