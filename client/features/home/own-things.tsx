import type { VNode } from 'preact';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { pathTo } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { leaveFor } from '../../controls/press.ts';
import { setWriting } from '../lessons/writing.ts';
import { myLessons, myWorlds } from '../teacher/library.ts';

/** Lists the teacher's own lessons and worlds. A lesson is edited beside a board, so that opens in the open room. */
export function OwnThings(): VNode | null {
  const [lessons, worlds] = [Object.entries(myLessons.items.value), Object.entries(myWorlds.items.value)];
  if (lessons.length + worlds.length === 0) return null;
  const edit = (id: string): Promise<void> => {
    setWriting(id);
    return leaveFor(`${pathTo('/')}#write`);
  };
  return (
    <div class="extras">
      {lessons.length > 0 && (
        <section class="card">
          <h2>{t('lessons.yourLessons')}</h2>
          <ul class="list">
            {lessons.map(([id, { lesson }]) => (
              <li key={id}>
                <p class="grow">
                  <b dir="auto">{translated(lesson.title)}</b>{' '}
                  <small>{t('common.steps', { count: lesson.steps.length })}</small>
                </p>
                <Button label={t('common.openNamed', { name: translated(lesson.title) })} onClick={() => edit(id)}>
                  {t('lessons.open')}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {worlds.length > 0 && (
        <section class="card">
          <h2>{t('teacher.yourWorlds')}</h2>
          <ul class="list">
            {worlds.map(([id, { world }]) => (
              <li key={id}>
                <b dir="auto">{translated(world.name)}</b>
              </li>
            ))}
          </ul>
          <p class="hint">{t('teacher.worldsHelp')}</p>
        </section>
      )}
    </div>
  );
}
