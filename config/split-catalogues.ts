// Splits each catalogue in two, so that the first load lacks the messages that only lazily loaded panels use.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import type { Language } from '../shared/text/language.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Matches one entry of a catalogue, whose text may be on the next line. */
const ENTRY = /^ {2}'([\w.]+)':\s*(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"),\r?\n/gm;

function sourcesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && !/languages[\\/]/.test(name))
    .map((name) => join(ROOT, folder, name));
}

/** Lists the files that can run before any `lazy()` has loaded, since that is what fetches the other messages. */
function eagerFiles(): Set<string> {
  const files = new Set([join(ROOT, 'client/main.ts')]);
  for (const file of files) {
    const source = readFileSync(file, 'utf8').replace(/lazy\(\s*async \(\) =>\s*\(await import\('[^']+'/g, '');
    for (const [, path = ''] of source.matchAll(/(?:from |import |import\()'(\.[^']+\.tsx?)'/g))
      if (!/languages[\\/]/.test(path)) files.add(join(dirname(file), path));
  }
  return files;
}

/** Returns a test of whether a message can wait. It cannot if the server, or any code of the first load, may use it. */
function canWait(): (key: string) => boolean {
  const textOf = (files: string[]): string => files.map((file) => readFileSync(file, 'utf8')).join();
  const early = textOf([...eagerFiles(), ...sourcesIn('shared'), ...sourcesIn('server')]);
  const page = textOf(sourcesIn('client'));
  // A key may be built from a template, as in `feed.${name}`.
  const prefixes = [...early.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, prefix = '']) => prefix);
  return (key) =>
    page.includes(`'${key}'`) && !early.includes(`'${key}'`) && !prefixes.some((prefix) => key.startsWith(prefix));
}

/** Serves `en.ts?first` as the catalogue without the messages that can wait, and `en.ts?rest` as just those messages. */
export function splitCatalogues(): Plugin {
  let waits: ((key: string) => boolean) | undefined;
  return {
    name: 'split-catalogues',
    enforce: 'pre',
    async load(id) {
      const [, file, part] = id.match(/^(.*[\\/]languages[\\/][\w-]+\.ts)\?(first|rest)$/) ?? [];
      if (!file) return undefined;
      const isLater = waits ?? canWait();
      waits = isLater;
      if (part === 'first')
        return readFileSync(file, 'utf8').replace(ENTRY, (entry, key) => (isLater(key) ? '' : entry));
      const { module } = await runnerImport<{ default: Language }>(file);
      const rest = Object.entries(module.default.messages).filter(([key]) => isLater(key));
      return `export default ${JSON.stringify(Object.fromEntries(rest))};`;
    },
  };
}
