import type { VNode } from 'preact';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { DownloadCopy } from '../single-file/copy.tsx';

/** Offers an assignment's lesson as a homework file, beside the place where its reports come back. */
export function HandOut({ assignment }: { assignment: number }): VNode | null {
  const edition = useRoom().view.value.lesson?.edition;
  const { data: lesson } = useFetched<Lesson>(`lesson.json?assignment=${assignment}`, edition);
  if (!lesson) return null;
  return (
    <section class="stack">
      <h3>{t('marks.handOut', { title: translated(lesson.title) })}</h3>
      <div class="row">
        <DownloadCopy lesson={lesson} />
      </div>
    </section>
  );
}
