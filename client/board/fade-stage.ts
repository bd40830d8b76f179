import { Container, type Renderer } from 'pixi.js';
import type { BoardPicture } from './board-picture.ts';
import { smooth } from './choreography.ts';
import { SquareLayer } from './square-layer.ts';
import type { DrawingContext, Stage, Transition } from './stage.ts';

const FADE_MS = 300;

/** Shows each board by fading it in over the one before. */
export class FadeStage implements Stage {
  readonly view = new Container();
  private under: SquareLayer;
  private over: SquareLayer;
  private fade = { start: 0, ms: 0 };

  constructor(renderer: Renderer, size: number) {
    this.under = new SquareLayer(renderer, size);
    this.over = new SquareLayer(renderer, size);
    this.view.addChild(this.under.view, this.over.view);
  }

  /** A fade always runs to its end, since cutting it short would be a jump. */
  busy(now: number): boolean {
    return now < this.fade.start + this.fade.ms;
  }

  show(picture: BoardPicture, { ms }: Transition, now: number): void {
    [this.under, this.over] = [this.over, this.under];
    this.view.swapChildren(this.under.view, this.over.view);
    this.over.picture = picture;
    this.fade = { start: now, ms: ms > 0 ? FADE_MS : 0 };
  }

  draw(now: number, context: DrawingContext): { changed: boolean; more: boolean } {
    const wasFading = this.under.view.visible;
    const progress = this.fade.ms > 0 ? Math.min(1, (now - this.fade.start) / this.fade.ms) : 1;
    this.over.view.alpha = smooth(progress);
    this.over.view.visible = true;
    this.under.view.visible = progress < 1;
    this.over.refresh(context);
    if (progress < 1) this.under.refresh(context);
    return { changed: wasFading, more: progress < 1 };
  }

  destroy(): void {
    this.under.destroy();
    this.over.destroy();
    this.view.destroy();
  }
}
