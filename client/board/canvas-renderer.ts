import {
  CanvasBatchAdaptor,
  CanvasColorMaskPipe,
  CanvasContextSystem,
  CanvasLimitsSystem,
  CanvasParticleContainerAdaptor,
  type CanvasRenderer,
  CanvasRenderTargetSystem,
  CanvasTextureSystem,
  ParticleBuffer,
  RendererType,
} from 'pixi.js';
import { defineRenderer } from './renderer-parts.ts';

// PixiJS would use eval to pack particles for a graphics card. A canvas reads the particles themselves, and needs none.
ParticleBuffer.prototype.generateParticleUpdate = () => ({ dynamicUpdate() {}, staticUpdate() {} });

// PixiJS makes six canvas calls for each particle. The board's particles are centred, untinted and under no transform,
// so one call draws each, or two if it is turned.
CanvasParticleContainerAdaptor.prototype.execute = ({ renderer }, { particleChildren, texture: sheet }) => {
  const pen = (renderer as CanvasRenderer).canvasContext.activeContext;
  let isTurned = true;
  pen.save();
  pen.imageSmoothingEnabled = sheet.source.scaleMode !== 'nearest';
  for (const { texture, x, y, scaleX, scaleY, rotation, color } of particleChildren) {
    const { frame, source } = texture;
    const [width, height] = [frame.width * scaleX, frame.height * scaleY];
    let [left, top] = [-width / 2, -height / 2];
    if (rotation !== 0) {
      const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
      pen.setTransform(cos, sin, -sin, cos, x, y);
    } else {
      if (isTurned) pen.resetTransform();
      left += x;
      top += y;
    }
    isTurned = rotation !== 0;
    pen.globalAlpha = (color >>> 24) / 255;
    pen.drawImage(source.resource, frame.x, frame.y, frame.width, frame.height, left, top, width, height);
  }
  pen.restore();
};

export const createRenderer = defineRenderer('canvas', RendererType.CANVAS, [
  CanvasContextSystem,
  CanvasLimitsSystem,
  CanvasTextureSystem,
  CanvasRenderTargetSystem,
  CanvasColorMaskPipe,
  CanvasBatchAdaptor,
]);
