import { isWebGLSupported, type Renderer } from 'pixi.js';

/**
 * Starts a WebGL renderer, or a canvas one where there is no WebGL. Only the one that is needed is fetched. PixiJS's
 * own `autoDetectRenderer` would also fetch vector graphics, meshes and masks, which the board never draws.
 */
export async function startRenderer(background: string): Promise<Renderer> {
  const { createRenderer } = await (isWebGLSupported()
    ? import('./webgl-renderer.ts')
    : import('./canvas-renderer.ts'));
  const renderer = createRenderer();
  await renderer.init({ background, skipExtensionImports: true });
  return renderer;
}
