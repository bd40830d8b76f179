// The single file's page begins here.
import '../styles.css';
import type { Alone, Language } from '../../shared/text/language.ts';
import { chosenLanguage, speak } from '../features/language/choice.ts';
import { part } from './parts.ts';

const CATALOGUES = import.meta.glob<{ default: Language; alone: Alone }>('../../shared/text/languages/*.ts', {
  eager: true,
});

async function start(): Promise<void> {
  const { default: language, alone } = chosenLanguage(CATALOGUES);
  speak({ ...language, messages: { ...language.messages, ...alone } });
  const { openAtLesson } = await import('../features/single-file/saved-work.ts');
  if (part('lesson')) await openAtLesson(JSON.parse(part('lesson')));
  await import('../app.tsx');
}

void start();
