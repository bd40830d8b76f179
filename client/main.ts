// The served page begins here. Other modules translate text as they load, so the language is loaded first.

import { type Language, language } from '../shared/text/language.ts';
import { beforeLazyCode } from './controls/before-lazy-code.ts';
import { chosenLanguage, speak } from './features/language/choice.ts';

// The build splits each catalogue into the messages of the first screen and the rest.
const CATALOGUES = import.meta.glob<Language>('../shared/text/languages/*.ts', { import: 'default', query: '?first' });
const REST = import.meta.glob<Language['messages']>('../shared/text/languages/*.ts', {
  import: 'default',
  query: '?rest',
});

async function start(): Promise<void> {
  const parts = Object.fromEntries(
    Object.entries(CATALOGUES).map(([file, first]) => [file, { first, rest: REST[file] }]),
  );
  const { first, rest } = chosenLanguage(parts);
  speak(await first());
  beforeLazyCode(async () => Object.assign(language().messages, await rest?.()));
  await import('./app.tsx');
}

// `too-old.js` removes this id in an unsupported browser, and otherwise watches for a failure to start.
const loading = document.getElementById('loading');
if (loading) {
  loading.dataset.started = 'true';
  void start();
}
