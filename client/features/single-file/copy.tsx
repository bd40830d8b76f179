import file from 'icon:lucide/file-down';
import type { VNode } from 'preact';
import { forStudents } from '../../../shared/lessons/for-students.ts';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { Button } from '../../controls/button.tsx';
import { fileName } from '../../controls/file-name.ts';
import { save } from '../../controls/save.ts';
import { attempt } from '../../controls/toasts.tsx';

const SLOT = /(<script type="application\/json" id="wildlife-lesson">)[^<]*/;

/** Embeds a lesson in the HTML. Every `<` is escaped, so that no text can close the script element. */
function withLesson(html: string, lesson: Lesson): string {
  const json = JSON.stringify(forStudents(lesson));
  return html.replace(SLOT, (_, opening: string) => opening + json.replaceAll('<', '\\u003c'));
}

/** Downloads the single file, with a lesson inside it if one is given. */
export function DownloadCopy({ lesson }: { lesson?: Lesson }): VNode {
  const download = async (asPackage: boolean): Promise<void> => {
    const blank = await (await request('/wildlife.html')).text();
    const [html, title] = lesson ? [withLesson(blank, lesson), translated(lesson.title)] : [blank, null];
    if (!asPackage) return save(fileName([title], 'html'), new Blob([html], { type: 'text/html' }));
    const { scormPackage } = await import('./scorm-package.ts');
    save(fileName([title, 'scorm'], 'zip'), new Blob([scormPackage(html, title ?? '')], { type: 'application/zip' }));
  };
  return (
    <>
      <Button icon={file} title={t('singleFile.description')} onClick={() => attempt(() => download(false))}>
        {lesson ? t('singleFile.downloadWithLesson') : t('singleFile.download')}
      </Button>
      {lesson && (
        <>
          <Button icon={file} onClick={() => attempt(() => download(true))}>
            {t('singleFile.downloadScorm')}
          </Button>
          <p class="hint">{t('singleFile.keysInside')}</p>
        </>
      )}
    </>
  );
}
