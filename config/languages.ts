import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import type { Language } from '../shared/text/language.ts';

const FOLDER = fileURLToPath(new URL('../shared/text/languages/', import.meta.url));

/** Returns the source of `client/too-old.js`, with every language's `startup.` messages inserted. */
export async function tooOldScript(): Promise<string> {
  const languages: Record<string, object> = {};
  for (const file of readdirSync(FOLDER)) {
    const { module } = await runnerImport<{ default: Language }>(FOLDER + file);
    const messages = Object.entries(module.default.messages).filter(([key]) => key.startsWith('startup.'));
    languages[file.replace('.ts', '')] = Object.fromEntries(messages);
  }
  const script = readFileSync(new URL('../client/too-old.js', import.meta.url), 'utf8');
  return script.replace('LANGUAGES = {}', () => `LANGUAGES = ${JSON.stringify(languages)}`);
}

/**
 * Leaves the default English catalogue out of a bundle, since a page fetches its own language and a worker needs none.
 */
export function withoutEnglish(): Plugin {
  const id = '\0no-language';
  return {
    name: 'without-english',
    enforce: 'pre',
    resolveId: (source, importer) =>
      source === './languages/en.ts' && importer?.endsWith('/shared/text/language.ts') ? id : undefined,
    load: (loaded) =>
      loaded === id ? "export default { locale: 'en', messages: {} }; export const alone = {};" : undefined,
  };
}

/** Preloads the app's code, so that it downloads in parallel with the language that it must wait for. */
export function preloadApp(): Plugin {
  return {
    name: 'preload-app',
    apply: 'build',
    transformIndexHtml(_, { bundle = {} }) {
      const app = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === 'app');
      const files = app?.type === 'chunk' ? [app.fileName, ...app.imports] : [];
      return files.map((file) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', href: `./${file}` },
        injectTo: 'head',
      }));
    },
  };
}
