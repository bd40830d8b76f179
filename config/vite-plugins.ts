import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);

/** `import fox from 'icon:fluent-emoji-flat/fox'` gives that one icon as a data URL. */
export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: (id) => (id.startsWith('icon:') ? `\0${id}` : undefined),
    load(id) {
      const [, set, name = ''] = id.match(/^\0icon:(.+)\/(.+)$/) ?? [];
      if (!set) return undefined;
      const { icons: all, aliases = {}, width, height } = require(`@iconify-json/${set}/icons.json`);
      const icon = all[name] ?? all[aliases[name]?.parent];
      if (!icon) this.error(`${set} has no icon "${name}"`);
      const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${icon.body}</svg>`;
      return `export default ${JSON.stringify(`data:image/svg+xml,${svg.replaceAll('"', "'").replaceAll('#', '%23')}`)}`;
    },
  };
}

/**
 * PixiJS registers its sheet loader, its masks and the sources behind `Texture.from` whether they are used or not.
 * The board uses none of them, since it draws its own sheets on canvases.
 */
export function leanPixi(): Plugin {
  return {
    name: 'lean-pixi',
    load: (id) => (/\/pixi\.js\/lib\/(spritesheet|rendering)\/init\.mjs$/.test(id) ? '' : undefined),
  };
}

/** Compresses the assets ahead of time, and adds the art's notices to those of the bundled code. */
export function finish(): Plugin {
  return {
    name: 'finish',
    writeBundle({ dir = '' }) {
      for (const name of readdirSync(join(dir, 'assets'))) {
        const file = join(dir, 'assets', name);
        writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
        writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
      }
      const notices = join(dir, 'licenses.txt');
      const art = readFileSync(new URL('../docs/credits.md', import.meta.url), 'utf8');
      writeFileSync(notices, `${art}\n${readFileSync(notices, 'utf8')}`);
    },
  };
}

/** Leaves out zod's messages in some fifty languages, since the product words its own. */
export function leanZod(): Plugin {
  return {
    name: 'lean-zod',
    load: (id) => (id.endsWith('/zod/v4/locales/index.js') ? 'export {};' : undefined),
  };
}

/** Leaves out the parser of ICU's number and date skeletons, which no message uses. */
export function leanMessageFormat(): Plugin {
  const stub = 'export let parseDateTimeSkeleton, parseNumberSkeleton, parseNumberSkeletonFromString;';
  return {
    name: 'lean-message-format',
    load: (id) => (id.includes('/@formatjs/icu-skeleton-parser/') ? stub : undefined),
  };
}
