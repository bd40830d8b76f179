// Assembles a PixiJS renderer from only the parts that draw sprites and particles.

import {
  AbstractRenderer,
  BackgroundSystem,
  BatcherPipe,
  BlendModePipe,
  ExtensionType,
  extensions,
  GCSystem,
  GlobalUniformSystem,
  type Renderer,
  type RendererConfig,
  RenderGroupPipe,
  RenderGroupSystem,
  SchedulerSystem,
  SpritePipe,
  ViewSystem,
} from 'pixi.js';

const SYSTEMS = [BackgroundSystem, GlobalUniformSystem, ViewSystem, RenderGroupSystem, GCSystem, SchedulerSystem];
const PIPES = [BlendModePipe, BatcherPipe, SpritePipe, RenderGroupPipe];

const SLOTS = {
  webgl: [ExtensionType.WebGLSystem, ExtensionType.WebGLPipes, ExtensionType.WebGLPipesAdaptor],
  canvas: [ExtensionType.CanvasSystem, ExtensionType.CanvasPipes, ExtensionType.CanvasPipesAdaptor],
} as const;

class SpriteRenderer extends AbstractRenderer<unknown, never> {
  /** The page's content security policy forbids eval, and none of these parts needs it. */
  override _unsafeEvalCheck(): void {}
}

/** Registers one kind of renderer, which PixiJS allows only once, and returns a function that makes one. */
export function defineRenderer(name: keyof typeof SLOTS, type: number, ownParts: readonly object[]): () => Renderer {
  const config: RendererConfig = { name, type, systems: [], renderPipes: [], renderPipeAdaptors: [] };
  const [systems, pipes, adaptors] = SLOTS[name];
  extensions.handleByNamedList(systems, config.systems);
  extensions.handleByNamedList(pipes, config.renderPipes);
  extensions.handleByNamedList(adaptors, config.renderPipeAdaptors);
  extensions.add(...SYSTEMS, ...PIPES, ...ownParts);
  // A renderer gains its systems as properties when it is made, which its type cannot show.
  return () => new SpriteRenderer(config) as unknown as Renderer;
}
