import {
  CanvasBatchAdaptor,
  CanvasColorMaskPipe,
  CanvasContextSystem,
  CanvasLimitsSystem,
  CanvasRenderTargetSystem,
  CanvasTextureSystem,
  ParticleBuffer,
  RendererType,
} from 'pixi.js';
import { defineRenderer } from './renderer-parts.ts';

// PixiJS would use eval to pack particles for a graphics card. A canvas reads the particles themselves, and needs none.
ParticleBuffer.prototype.generateParticleUpdate = () => ({ dynamicUpdate() {}, staticUpdate() {} });

export const createRenderer = defineRenderer('canvas', RendererType.CANVAS, [
  CanvasContextSystem,
  CanvasLimitsSystem,
  CanvasTextureSystem,
  CanvasRenderTargetSystem,
  CanvasColorMaskPipe,
  CanvasBatchAdaptor,
]);
