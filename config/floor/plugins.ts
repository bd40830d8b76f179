import type { Plugin } from 'vite';
import { tooOldScript } from '../languages.ts';
import { TARGETS } from './browsers.ts';
import { EXCUSED } from './excused.ts';
import { tooNewInScripts } from './scripts.ts';
import { tooNewInStyles } from './styles.ts';

/** Fails the build if its output, including libraries, uses a feature that the oldest supported browsers lack. */
export function keepToFloor(): Plugin {
  return {
    name: 'keep-to-floor',
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle) {
      const found: [owner: string, features: string[]][] = [];
      const packages = new Map<string, string[]>();
      for (const file of Object.values(bundle)) {
        if (file.type === 'asset') {
          if (file.fileName.endsWith('.css'))
            found.push(['styles', tooNewInStyles(Buffer.from(file.source).toString())]);
          continue;
        }
        for (const [id, { code }] of Object.entries(file.modules)) {
          const owner = id.replaceAll('\\', '/').match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? 'page';
          packages.set(owner, [...(packages.get(owner) ?? []), code ?? '']);
        }
      }
      for (const [owner, modules] of packages) found.push([owner, tooNewInScripts(modules)]);
      const faults = found.flatMap(([owner, features]) =>
        features.filter((feature) => !EXCUSED[owner]?.includes(feature)).map((feature) => `\n  ${owner}: ${feature}`),
      );
      if (faults.length > 0) {
        this.error(
          `Too new for ${TARGETS.join(', ')}. Do without, or give the reason why it is safe in config/floor/excused.ts:${faults.join('')}`,
        );
      }
    },
  };
}

/**
 * Adds `client/too-old.js` to the page as an uncompiled classic script, so that browsers without modules run it too.
 */
export function tellOldBrowsers(): Plugin {
  const name = 'too-old.js';
  return {
    name: 'tell-old-browsers',
    apply: 'build',
    async buildStart() {
      this.emitFile({ type: 'asset', name, source: await tooOldScript() });
    },
    transformIndexHtml(_, { bundle = {} }) {
      const file = Object.values(bundle).find((output) => output.type === 'asset' && output.names.includes(name));
      return [{ tag: 'script', attrs: { src: `./${file?.fileName}` }, injectTo: 'body' }];
    },
  };
}
