/**
 * What is newer than the oldest browsers and harmless all the same, each with its reason. The keys are packages, but for
 * `styles`, and `page`, which is client/ and shared/.
 */
export const EXCUSED: Record<string, string[]> = {
  styles: [
    // An iPad has no cursor, and no handle on a text area.
    ...['cursor: pointer', 'cursor: not-allowed', 'cursor: crosshair', 'cursor: none', 'resize'],
    // Finishing touches, which no layout depends on.
    ...['overscroll-behavior', 'scrollbar-width', 'forced-color-adjust'],
    // Other fonts follow it.
    'font-family: ui-monospace',
    // Without it, the projector's explanation is the size that it is on a laptop.
    'zoom',
  ],
  page: [
    // Hints, to a keyboard on the screen and to a translator.
    ...['[autocapitalize]', '[translate]'],
    // The button is there only if `fullscreenEnabled` is.
    ...['document.fullscreenEnabled', 'document.fullscreenElement', 'document.exitFullscreen', '.requestFullscreen'],
    // Asked for first.
    'navigator.wakeLock',
    // PixiJS's own `renderer.resize`.
    '.resize',
  ],
  // Asked for first.
  preact: ['.moveBefore'],
  '@exodus/bytes': ['.detached'],
  fflate: ['Error.captureStackTrace'],
  '@formatjs/icu-messageformat-parser': ['.getHourCycles'],
  // Where the symbol is missing, it only makes a property named "undefined". The other names are the libraries' own.
  '@preact/signals-core': ['Symbol.dispose', '.dispose'],
  '@preact/signals': ['Symbol.dispose', '.displayName'],
  // The first two are asked for first, no schema here checks a URL, and `when` is zod's own.
  zod: ['Error.captureStackTrace', '.stackTraceLimit', 'URL.canParse', '.when'],
  // The first is asked for first, and the other names are the library's own.
  hucre: ['CompressionStream', '[anchor]', '.orientation'],
  colord: ['.toHex', '.alpha'],

  // The server never offers this transport.
  'engine.io-client': ['WebTransport'],
  'pixi.js': [
    // Each is asked for first.
    ...['globalThis.OffscreenCanvas', 'OffscreenCanvas', 'globalThis.VideoFrame', 'VideoFrame', 'TouchEvent'],
    // For video and WebGPU, neither of which the board uses.
    ...['.requestVideoFrameCallback', '.cancelVideoFrameCallback', 'navigator.gpu'],
    // The name of a blend mode.
    '.difference',
  ],
};
