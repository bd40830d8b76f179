// The served page begins here. Other modules translate text as they load, so the language is loaded first.
import type { Language } from '../shared/text/language.ts';
import { chosenLanguage, speak } from './features/language/choice.ts';

const CATALOGUES = import.meta.glob<Language>('../shared/text/languages/*.ts', { import: 'default' });

async function start(): Promise<void> {
  speak(await chosenLanguage(CATALOGUES)());
  await import('./app.tsx');
}

// `too-old.js` removes this id in an unsupported browser, and otherwise watches for a failure to start.
const loading = document.getElementById('loading');
if (loading) {
  loading.dataset.started = 'true';
  void start();
}
