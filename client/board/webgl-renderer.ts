// Despite its name, this import is what lets PixiJS run without eval, under a strict content security policy.
import 'pixi.js/unsafe-eval';

import {
  ColorMaskPipe,
  GlBatchAdaptor,
  GlBufferSystem,
  GlColorMaskSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUboSystem,
  GlUniformGroupSystem,
  RendererType,
} from 'pixi.js';
import { defineRenderer } from './renderer-parts.ts';

export const createRenderer = defineRenderer('webgl', RendererType.WEBGL, [
  GlUboSystem,
  GlContextSystem,
  GlLimitsSystem,
  GlBufferSystem,
  GlTextureSystem,
  GlRenderTargetSystem,
  GlGeometrySystem,
  GlUniformGroupSystem,
  GlShaderSystem,
  GlEncoderSystem,
  GlStateSystem,
  GlColorMaskSystem,
  ColorMaskPipe,
  GlBatchAdaptor,
]);
