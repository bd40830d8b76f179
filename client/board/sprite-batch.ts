import { Container, type IParticle, ParticleContainer, type Texture, type TextureSource } from 'pixi.js';

const WHITE = 0xffffff;

interface Run {
  source: TextureSource;
  container: ParticleContainer<IParticle>;
  used: number;
}

/**
 * A batch of sprites, laid out afresh for each picture. PixiJS draws a particle far more cheaply than a `Sprite`, but
 * one container's particles must share a sheet. So sprites are drawn sheet by sheet, then in the order added.
 */
export class SpriteBatch {
  readonly view = new Container();
  private runs: Run[] = [];
  private latest: Run | undefined;

  /** Adds a sprite, centred on a point. */
  put(texture: Texture, x: number, y: number, width: number, height = width, alpha = 1, rotation = 0): void {
    const run = texture.source === this.latest?.source ? this.latest : this.runFor(texture);
    const all = run.container.particleChildren;
    const scaleX = width / texture.frame.width;
    const scaleY = height / texture.frame.height;
    const color = WHITE | (Math.round(alpha * 255) << 24);
    const particle = all[run.used++];
    if (!particle) all.push({ texture, x, y, scaleX, scaleY, color, rotation, anchorX: 0.5, anchorY: 0.5 });
    else {
      particle.texture = texture;
      particle.x = x;
      particle.y = y;
      particle.scaleX = scaleX;
      particle.scaleY = scaleY;
      particle.color = color;
      particle.rotation = rotation;
    }
  }

  /** Ends a picture. The next sprite begins another. */
  finish(): void {
    for (const run of this.runs) {
      run.container.particleChildren.length = run.used;
      run.container.update();
      run.used = 0;
      if (run.source.destroyed) run.container.destroy();
    }
    this.runs = this.runs.filter(({ source }) => !source.destroyed);
    this.latest = undefined;
  }

  private runFor(texture: Texture): Run {
    const { source } = texture;
    let run = this.runs.find((one) => one.source === source);
    if (!run) {
      run = { source, container: new ParticleContainer({ texture }), used: 0 };
      this.runs.push(run);
    }
    if (run.used === 0 && this.view.children.at(-1) !== run.container) this.view.addChild(run.container);
    this.latest = run;
    return run;
  }
}
