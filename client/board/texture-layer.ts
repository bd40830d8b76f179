import { type Renderer, RenderTexture, Sprite } from 'pixi.js';
import { SpriteBatch } from './sprite-batch.ts';
import type { DrawingContext } from './stage.ts';

/** A layer that fills the canvas. Its sprites are rendered once into a texture, so each frame draws one image. */
export class TextureLayer {
  private readonly texture = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  private readonly sprites = new SpriteBatch();
  readonly view = new Sprite(this.texture);

  constructor(private readonly renderer: Renderer) {}

  draw({ pixels, atlas }: DrawingContext, background: string, layOut: (sprites: SpriteBatch) => void): void {
    const { sprites, texture } = this;
    layOut(sprites);
    sprites.finish();
    atlas?.upload();
    texture.resize(pixels, pixels);
    this.renderer.render({ container: sprites.view, target: texture, clear: true, clearColor: background });
  }

  destroy(): void {
    this.view.destroy();
    this.sprites.view.destroy({ children: true });
    this.texture.destroy(true);
  }
}
