// The single file's page begins here.
import '../styles.css';
import type { Alone, Language } from '../../shared/text/language.ts';
import { keepInTab } from '../connection/memory.ts';
import { hasRoute, roomPath } from '../connection/paths.ts';
import { chosenLanguage, speak } from '../features/language/choice.ts';
import { part } from './parts.ts';

const CATALOGUES = import.meta.glob<{ default: Language; alone: Alone }>('../../shared/text/languages/*.ts', {
  eager: true,
});

async function start(): Promise<void> {
  const { default: language, alone } = chosenLanguage(CATALOGUES);
  speak({ ...language, messages: { ...language.messages, ...alone } });
  const { roomOfLesson } = await import('../features/alone/saved-work.ts');
  // A teacher's copy opens at its lesson.
  if (part('lesson') && !hasRoute()) keepInTab(roomPath(await roomOfLesson(JSON.parse(part('lesson')))));
  await import('../app.tsx');
}

void start();
