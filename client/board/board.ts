// Despite its name, this import is what lets PixiJS run without eval, under a strict content security policy.
import 'pixi.js/unsafe-eval';
import 'pixi.js/events';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import type { Frame } from '../connection/replica.ts';
import { GROUND, LABELS_FROM } from './artwork.ts';
import { Atlas } from './atlas.ts';
import { Camera } from './camera.ts';
import { FadeStage } from './fade-stage.ts';
import { FlashGate } from './flash-gate.ts';
import { loadImages } from './sprites.ts';
import type { Pace, Setting, Sight, Stage } from './stage.ts';
import { TravelStage } from './travel-stage.ts';

/** With more squares than this across the screen, only their colours are shown. */
const MOST_SPRITES_ACROSS = 100;

/** The PixiJS board. It asks for an animation frame only when it has something to draw. */
export class Board {
  readonly camera: Camera;
  private readonly root = new Container();
  private readonly gate = new FlashGate();
  private readonly resizes = new ResizeObserver(() => this.refit());
  private stage: { name: string; stage: Stage } | undefined;
  private latest: { frame: Frame; pace: Pace } | undefined;
  private setting: Setting | undefined;
  private atlas: Atlas | undefined;
  private request: number | undefined;

  private constructor(
    private readonly renderer: Renderer,
    private readonly holder: HTMLElement,
    private readonly onSight: (sight: Sight) => void,
  ) {
    this.camera = new Camera(renderer.events, () => this.redraw());
    this.root.addChild(this.camera.viewport);
    holder.append(renderer.canvas);
    // The style sheet decides which touches scroll the page. PixiJS does not pass on a touch that the page takes.
    renderer.canvas.style.touchAction = '';
    renderer.canvas.addEventListener('pointercancel', () => this.camera.viewport.input.clear());
    // PixiJS uploads everything again after a lost context, but only when it is next asked to render.
    for (const event of ['webglcontextrestored', 'contextrestored'])
      renderer.canvas.addEventListener(event, () => this.redraw());
    this.resizes.observe(holder);
  }

  static async create(holder: HTMLElement, onSight: (sight: Sight) => void): Promise<Board> {
    const [renderer] = await Promise.all([
      autoDetectRenderer({
        preference: ['webgl', 'canvas'],
        background: GROUND,
        skipExtensionImports: true,
        hello: false,
      }),
      loadImages(),
    ]);
    // It would otherwise run on every animation frame for ever.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return new Board(renderer, holder, onSight);
  }

  show(frame: Frame, pace: Pace): void {
    const before = this.latest?.frame;
    this.latest = { frame, pace };
    if (before?.model !== frame.model || before.world.size !== frame.world.size) this.refit();
    else this.stage?.stage.show(frame, pace);
    this.wake();
  }

  /** To be called after the camera has moved. */
  redraw(): void {
    this.setting = undefined;
    this.wake();
  }

  destroy(): void {
    cancelAnimationFrame(this.request ?? 0);
    this.resizes.disconnect();
    this.stage?.stage.destroy();
    this.renderer.destroy({ removeView: true });
  }

  private refit(): void {
    const side = this.holder.clientWidth;
    if (!this.latest || side === 0) return;
    this.renderer.resize(side, side, Math.min(devicePixelRatio, 3));
    this.camera.fit(side, this.latest.frame.world.size);
    this.redraw();
  }

  private wake(): void {
    this.request ??= requestAnimationFrame((now) => {
      this.request = undefined;
      if (!this.latest || this.holder.clientWidth === 0) return;
      const moved = !this.setting;
      const oldAtlas = this.atlas;
      this.setting ??= this.arrange(this.latest.frame);
      const { changed, more } = this.stageFor(this.latest, this.setting).draw(now, this.setting);
      if (changed || moved) this.renderer.render(this.root);
      if (oldAtlas !== this.atlas) oldAtlas?.destroy();
      if (more) this.wake();
    });
  }

  private arrange({ model }: Frame): Setting {
    const sight = this.camera.settle();
    const { scale } = this.camera;
    const side = Atlas.sideFor(scale * this.renderer.resolution * 1.2);
    const labelled = scale >= LABELS_FROM;
    const { atlas } = this;
    if (atlas?.model !== model || atlas.side !== side || atlas.labelled !== labelled)
      this.atlas = new Atlas(model, side, labelled);
    this.onSight(sight);
    return { sight, scale, atlas: sight.across <= MOST_SPRITES_ACROSS + 0.5 ? this.atlas : undefined };
  }

  private stageFor({ frame, pace }: { frame: Frame; pace: Pace }, { atlas }: Setting): Stage {
    const { model, world } = frame;
    const travels = Boolean(world.motion && atlas);
    const name = `${model.id} ${world.size} ${travels}`;
    if (this.stage?.name === name) return this.stage.stage;
    this.stage?.stage.destroy();
    const stage = travels ? new TravelStage(world.size) : new FadeStage(this.renderer, model, world.size, this.gate);
    stage.show({ ...frame, stepped: false }, pace);
    this.camera.viewport.addChild(stage.view);
    this.stage = { name, stage };
    return stage;
  }
}
