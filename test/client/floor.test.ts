import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import config from '../../vite.config.ts';
import { scratchFolder } from '../support/scratch.ts';

/** Builds a small page with the real configuration. */
async function built({ script = '', styles = '', worker = '' }) {
  const root = scratchFolder();
  const files = {
    'index.html': '<link rel="stylesheet" href="./a.css"><script type="module" src="./a.js"></script>',
    'a.css': styles,
    'a.js': `new Worker(new URL('./b.js', import.meta.url), { type: 'module' }); ${script}`,
    'b.js': worker,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const options = { ...config.build, outDir: join(root, 'out'), write: false };
  const { output } = await build({ ...config, root, configFile: false, logLevel: 'silent', build: options });
  return output.map(({ code, source }) => code ?? Buffer.from(source).toString()).join('\n');
}

const SCRIPTS = {
  '.roundRect': 'pen.roundRect(0, 0, 1, 1, 1)',
  '.findLast': 'list.findLast(Boolean)',
  '.toReversed': 'list.toReversed()',
  '.inert': 'box.inert = true',
  '[inert]': "jsx('div', { inert: true })",
  'AbortSignal.timeout': 'AbortSignal.timeout(1)',
  'Object.groupBy': 'Object.groupBy(list, String)',
  'Intl.Segmenter': 'use(new Intl.Segmenter())',
  OffscreenCanvas: 'new OffscreenCanvas(1, 1)',
  requestIdleCallback: 'requestIdleCallback(use)',
  'regex lookbehind': 'use(/(?<=a)b/)',
};

const STYLES = {
  ':has': 'a:has(b) { color: red }',
  '@container': '@container (min-width: 1px) { a { color: red } }',
  cqw: 'a { width: 1cqw }',
  dvh: 'a { height: 1dvh }',
  'color-mix()': 'a { color: color-mix(in srgb, var(--a), red) }',
  translate: 'b { translate: 1px }',
  'overflow: clip': 'a { overflow: clip }',
  'grid-template-columns: subgrid': 'a { grid-template-columns: subgrid }',
};

test('the build fails, and names each thing that the oldest browsers lack', async () => {
  const sources = { script: Object.values(SCRIPTS).join(';'), styles: Object.values(STYLES).join('\n') };
  const message = await built(sources).catch(String);
  expect(message.split('\n').map((line) => line.trim())).toEqual(
    expect.arrayContaining([
      ...Object.keys(SCRIPTS).map((name) => `page: ${name}`),
      ...Object.keys(STYLES).map((name) => `styles: ${name}`),
    ]),
  );
});

test('a worker is held to the floor too', async () => {
  await expect(built({ worker: 'postMessage(list.toSorted())' })).rejects.toThrow('page: .toSorted');
});

test('what can be lowered is, and what has a fallback passes', async () => {
  const text = await built({
    script: 'use(class { static { use(1) } })',
    styles: '.a { .b { mask: var(--m) } } @supports (height: 1dvh) { a { height: 1dvh } }',
  });
  expect(text).toContain('.a .b{-webkit-mask:');
  expect(text).not.toMatch(/static\s*\{/);
});
