import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { pathTo } from '../../connection/paths.ts';
import { teacherHome } from './teacher-state.ts';

/** Links to the teacher's page, and urges them there until they have saved their link. */
export function ToTeacherPage(): VNode {
  const isUnsaved = teacherHome.value?.linkSaved === false;
  return (
    <div class="row to-teacher-page">
      <a class="button" href={pathTo('/teacher')}>
        {isUnsaved ? t('teacher.saveYourLink') : t('teacher.openYourPage')}
      </a>
      <p class="hint grow">{isUnsaved ? t('teacher.whySaveLink') : t('teacher.pageHolds')}</p>
    </div>
  );
}
