import file from 'icon:lucide/file-down';
import type { VNode } from 'preact';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { forStudents } from '../../../shared/lessons/lesson.ts';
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
  const download = async (): Promise<void> => {
    const html = await (await request('/wildlife.html')).text();
    const name = fileName(lesson ? [translated(lesson.title)] : [], 'html');
    save(name, new Blob([lesson ? withLesson(html, lesson) : html], { type: 'text/html' }));
  };
  return (
    <Button icon={file} title={t('singleFile.description')} onClick={() => attempt(download)}>
      {lesson ? t('singleFile.downloadWithLesson') : t('singleFile.download')}
    </Button>
  );
}
