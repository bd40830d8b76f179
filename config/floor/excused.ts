/**
 * Lists the features that the oldest browsers lack but that are safe to use, each with its reason. Each key is a
 * package name, except `styles` (the style sheets) and `page` (the code in client/ and shared/).
 */
export const EXCUSED: Record<string, string[]> = {
  styles: [
    // An iPad has no cursor, and no handle on a text area.
    ...['cursor: pointer', 'cursor: not-allowed', 'cursor: crosshair', 'cursor: none', 'resize'],
    // These are cosmetic, and no layout depends on them.
    ...['overscroll-behavior', 'scrollbar-width', 'forced-color-adjust'],
    // Fallback fonts follow this one in the list.
    'font-family: ui-monospace',
    // Without `zoom`, the projector's explanation is simply the same size as on a laptop.
    'zoom',
  ],
  page: [
    // These are only hints, for an on-screen keyboard and for a translator.
    ...['[autocapitalize]', '[translate]'],
    // The full-screen button is shown only if `fullscreenEnabled` is true.
    ...['document.fullscreenEnabled', 'document.fullscreenElement', 'document.exitFullscreen', '.requestFullscreen'],
    // The page uses this only after feature detection.
    'navigator.wakeLock',
    // This is PixiJS's own `renderer.resize`, not the browser feature of that name.
    '.resize',
  ],
  // These libraries use each feature only after feature detection.
  preact: ['.moveBefore'],
  '@exodus/bytes': ['.detached'],
  fflate: ['Error.captureStackTrace'],
  '@formatjs/icu-messageformat-parser': ['.getHourCycles'],
  // Where the symbol is missing, it only makes a property named "undefined". The other names are the libraries' own.
  '@preact/signals-core': ['Symbol.dispose', '.dispose'],
  '@preact/signals': ['Symbol.dispose', '.displayName'],
  // zod feature-detects the first two. No schema here checks a URL, and `when` is zod's own property.
  zod: ['Error.captureStackTrace', '.stackTraceLimit', 'URL.canParse', '.when'],
  // The library feature-detects `CompressionStream`, and the other names are its own.
  hucre: ['CompressionStream', '[anchor]', '.orientation'],
  colord: ['.toHex', '.alpha'],

  // The server never offers this transport.
  'engine.io-client': ['WebTransport'],
  'pixi.js': [
    // PixiJS uses each of these only after feature detection.
    ...['globalThis.OffscreenCanvas', 'OffscreenCanvas', 'globalThis.VideoFrame', 'VideoFrame', 'TouchEvent'],
    // These serve video and WebGPU, neither of which the board uses.
    ...['.requestVideoFrameCallback', '.cancelVideoFrameCallback', 'navigator.gpu'],
    // This is the name of a blend mode, not the `Set` method.
    '.difference',
  ],
};
