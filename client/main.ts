// The served page begins here. The rest of its code words things as it loads, so the language comes first.
import type { Language } from '../shared/text/language.ts';
import { chosenLanguage, speak } from './features/language/choice.ts';

const CATALOGUES = import.meta.glob<Language>('../shared/text/languages/*.ts', { import: 'default' });

async function start(): Promise<void> {
  speak(await chosenLanguage(CATALOGUES)());
  await import('./app.tsx');
}

// `too-old.js` takes this away from a browser that is not to go on, and otherwise watches for a failure.
const loading = document.getElementById('loading');
if (loading) {
  loading.dataset.started = 'true';
  void start();
}
