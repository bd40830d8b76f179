import { Container, type Renderer, Ticker } from 'pixi.js';
import { GROUND, LABELS_FROM } from './artwork.ts';
import { Atlas } from './atlas.ts';
import type { BoardPicture } from './board-picture.ts';
import { Camera } from './camera.ts';
import { FadeStage } from './fade-stage.ts';
import { type Frame, FrameQueue } from './frame-queue.ts';
import { listenForGestures } from './gestures.ts';
import { InputPriority } from './input-priority.ts';
import { startRenderer } from './renderer.ts';
import { loadImages } from './sprites.ts';
import type { DrawingContext, Pace, Stage, Transition } from './stage.ts';
import { TravelStage } from './travel-stage.ts';
import type { Viewport } from './viewport.ts';

/** When more squares than this are visible across the screen, they are drawn as plain colours. */
const MOST_SPRITES_ACROSS = 100;
/** The board wakes this long before a held frame is due, since timers run late. */
const EARLY_MS = 25;

/** The PixiJS board. It asks for an animation frame only when it has something to draw. */
export class Board {
  readonly camera = new Camera();
  /** Called after each draw, so that overlays can move with the pieces. */
  onDrawn: ((poses: Stage['poses'], now: number) => void) | undefined;
  /** Whether a slow device draws fewer frames, so as to respond to keys and taps at once. */
  yieldsToInput = true;
  private readonly root = new Container();
  private readonly queue = new FrameQueue();
  private readonly inputs = new InputPriority(window);
  private readonly resizes = new ResizeObserver(() => this.refit());
  private stage: { name: string; stage: Stage } | undefined;
  private shown: BoardPicture | undefined;
  private gridWanted = false;
  private outlinesAll = false;
  private context: DrawingContext | undefined;
  private atlas: Atlas | undefined;
  private request: number | undefined;
  private alarm: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly renderer: Renderer,
    private readonly holder: HTMLElement,
    private readonly onSight: (sight: Viewport) => void,
  ) {
    holder.append(renderer.canvas);
    listenForGestures(renderer.canvas, this.camera, () => this.redraw());
    // PixiJS uploads everything again after a lost context, but only when it is next asked to render.
    for (const event of ['webglcontextrestored', 'contextrestored'])
      renderer.canvas.addEventListener(event, () => this.redraw());
    this.resizes.observe(holder);
  }

  static async create(holder: HTMLElement, onSight: (sight: Viewport) => void): Promise<Board> {
    const [renderer] = await Promise.all([startRenderer(GROUND), loadImages()]);
    // PixiJS's system ticker would otherwise run on every animation frame for ever.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return new Board(renderer, holder, onSight);
  }

  show(frame: Frame, pace: Omit<Pace, 'reducedMotion'>): void {
    this.queue.offer(frame, { ...pace, reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches });
    this.wake();
  }

  /** Sets whether grid lines are drawn even when the board is not zoomed in. */
  showGrid(on: boolean): void {
    if (on === this.gridWanted) return;
    this.gridWanted = on;
    this.redraw();
  }

  outlineAll(on: boolean): void {
    this.outlinesAll = on;
    this.redraw();
  }

  /** Schedules a redraw. Call it after the camera has moved. */
  redraw(): void {
    this.context = undefined;
    this.wake();
  }

  destroy(): void {
    cancelAnimationFrame(this.request ?? 0);
    clearTimeout(this.alarm);
    this.resizes.disconnect();
    this.inputs.destroy();
    this.stage?.stage.destroy();
    this.renderer.destroy({ removeView: true });
  }

  private refit(): void {
    const side = this.holder.clientWidth;
    if (side === 0) return;
    // Stages lay out in device pixels. No parent is scaled, since without WebGL particles would be scaled twice.
    const pixels = Math.round(side * Math.min(devicePixelRatio, 3));
    this.renderer.resize(pixels, pixels);
    if (this.shown) this.camera.fit(side, this.shown.size);
    this.redraw();
  }

  private wake(): void {
    this.request ??= requestAnimationFrame((now) => {
      this.request = undefined;
      clearTimeout(this.alarm);
      if (this.holder.clientWidth === 0) return;
      // A pan or a zoom, which clears the context, is itself the response to input. A fade that waited would be a cut.
      const mayWait = this.yieldsToInput && this.context && !this.stage?.stage.busy(now);
      const wait = mayWait ? this.inputs.waitAt(now) : 0;
      const due = wait || (this.draw(now) ? 0 : this.queue.dueIn(now));
      if (due === undefined) return;
      if (due > EARLY_MS) this.alarm = setTimeout(() => this.wake(), due - EARLY_MS);
      else this.wake();
    });
  }

  /** Draws one animation frame, and returns whether the picture is still moving. */
  private draw(now: number): boolean {
    const before = this.shown;
    const next = this.stage?.stage.busy(now) ? undefined : this.queue.take(now, this.camera.sight);
    this.shown = next?.picture ?? before;
    const { shown, atlas, stage: staged } = this;
    if (!shown) return false;
    if (before?.model !== shown.model || before.size !== shown.size) this.refit();
    const moved = !this.context;
    this.context ??= this.arrange(shown);
    const stage = this.stageFor(shown, this.context, next?.transition, now);
    const { changed, more } = stage.draw(now, this.context);
    if (changed || moved || next) this.renderer.render(this.root);
    // The old stage and atlas are destroyed after rendering, when the renderer has let go of their textures.
    if (staged !== this.stage) staged?.stage.destroy();
    if (atlas !== this.atlas) atlas?.destroy();
    this.onDrawn?.(stage.poses, now);
    this.inputs.noteDrawn(now, more);
    return more;
  }

  private arrange({ model, size, travels }: BoardPicture): DrawingContext {
    const { sight, scale } = this.camera;
    const pixels = this.renderer.canvas.width;
    const side = pixels / sight.across;
    const zoomed = sight.across < size - 0.01;
    // Small outlines are crisp only when drawn pixel for pixel.
    const drawnAt = travels && !zoomed ? side : Atlas.sideFor(side * 1.2);
    const labelled = scale >= LABELS_FROM;
    const ruled = this.gridWanted || labelled || zoomed;
    const { atlas } = this;
    if (
      atlas?.model !== model ||
      atlas.side !== drawnAt ||
      atlas.labelled !== labelled ||
      atlas.ruled !== ruled ||
      atlas.outlinesAll !== this.outlinesAll
    )
      this.atlas = new Atlas(model, drawnAt, labelled, ruled, this.outlinesAll);
    this.onSight(sight);
    const withSprites = sight.across <= MOST_SPRITES_ACROSS + 0.5;
    return { sight, scale, side, pixels, ruled, atlas: withSprites ? this.atlas : undefined };
  }

  /** Returns the stage that suits `picture`, with that board on it. `transition` is given only when the board is new. */
  private stageFor(
    picture: BoardPicture,
    { atlas }: DrawingContext,
    transition: Transition | undefined,
    now: number,
  ): Stage {
    const { size } = picture;
    const travels = picture.travels && atlas !== undefined;
    const name = `${size} ${travels}`;
    if (this.stage?.name === name) {
      if (transition) this.stage.stage.show(picture, transition, now);
      return this.stage.stage;
    }
    this.root.removeChildren();
    const stage = travels ? new TravelStage(this.renderer) : new FadeStage(this.renderer, size);
    stage.show(picture, { ms: 0 }, now);
    this.root.addChild(stage.view);
    this.stage = { name, stage };
    return stage;
  }
}
