// Builds `wildlife.html`: the page, the engine's worker and the styles, deflated into one document.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { TARGETS } from './floor/browsers.ts';
import { keepToFloor } from './floor/plugins.ts';
import { tooOldScript, withoutEnglish } from './languages.ts';
import { icons, leanZod } from './vite-plugins.ts';

const CLIENT = fileURLToPath(new URL('../client', import.meta.url));
const LARGEST = 1_500_000;

/** This Content Security Policy allows no network request, so that none can be made by mistake. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'";

export function singleFile(): Plugin {
  return {
    name: 'single-file',
    apply: 'build',
    async writeBundle({ dir = '' }) {
      const [page, worker, unpack] = [await bundle('main'), await bundle('worker'), await bundle('unpack')];
      const notices = new Set([page, worker].flatMap(({ md }) => md.split(/^(?=## )/m)));
      const licences = [readFileSync(join(CLIENT, '../docs/credits.md'), 'utf8'), ...notices].join('\n');
      const parts = JSON.stringify({ page: page.js, styles: page.css, worker: worker.js, licences });
      const scripts = [
        '<script type="application/json" id="wildlife-lesson"></script>',
        `<script type="text/plain" id="wildlife-packed">${deflateRawSync(parts, { level: 9 }).toString('base64')}</script>`,
        `<script>${await tooOldScript()}</script>`,
        `<script>${unpack.js}</script>`,
      ];
      const html = readFileSync(join(CLIENT, 'index.html'), 'utf8')
        .replace(/^.*(styles\.css|main\.ts).*\n/gm, '')
        .replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`)
        .replace('</body>', () => `${scripts.join('\n')}\n</body>`);
      if (Buffer.byteLength(html) > LARGEST) this.error(`wildlife.html is over ${LARGEST} bytes.`);
      writeFileSync(join(dir, '../wildlife.html'), html);
    },
  };
}

/** Bundles one entry point of `client/single-file` into a single script, with its styles and licence notices. */
async function bundle(entry: string): Promise<Record<'js' | 'css' | 'md', string>> {
  const checks = { bundlerTimings: false };
  const { output } = (await build({
    configFile: false,
    root: CLIENT,
    mode: 'single-file',
    logLevel: 'warn',
    plugins: [icons(), leanZod(), keepToFloor()],
    resolve: {
      alias: [
        { find: /^(\.|.*\/connection)\/backend\.ts$/, replacement: join(CLIENT, 'single-file/backend.ts') },
        { find: /\?worker$/, replacement: '?worker&inline' },
      ],
    },
    worker: { format: 'iife', plugins: () => [withoutEnglish()], rolldownOptions: { checks } },
    build: {
      target: TARGETS,
      cssTarget: TARGETS,
      write: false,
      license: true,
      cssCodeSplit: false,
      modulePreload: false,
      assetsInlineLimit: Number.POSITIVE_INFINITY,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      rolldownOptions: {
        checks,
        input: join(CLIENT, `single-file/${entry}.ts`),
        output: { format: 'iife' },
        transform: { define: { 'import.meta': '{}' } },
      },
    },
  })) as Rolldown.RolldownOutput;
  const textOf = (extension: string): string =>
    output
      .filter(({ fileName }) => fileName.endsWith(`.${extension}`))
      .map((file) => (file.type === 'chunk' ? file.code : Buffer.from(file.source).toString()))
      .join('');
  return { js: textOf('js'), css: textOf('css'), md: textOf('md') };
}
