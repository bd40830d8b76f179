import './task.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../shared/text/message.ts';
import { Scrolls } from '../controls/card.tsx';
import { editable } from '../features/lessons/lesson-edits.ts';
import { StepPreview } from '../features/lessons/step-preview.tsx';
import { hasPreviewBeside, writing } from '../features/lessons/writing.ts';
import { myLessons } from '../features/teacher/library.ts';

/** Shows the step that is being written where a student's task would stand. */
export function PreviewBeside(): VNode {
  const written = myLessons.items.value[writing.value ?? ''];
  useLayoutEffect(() => {
    hasPreviewBeside.value = true;
    return () => {
      hasPreviewBeside.value = false;
    };
  }, []);
  return (
    <section class="card task" aria-label={t('lessons.studentsSee')}>
      <h2 class="preview-heading">{t('lessons.studentsSee')}</h2>
      <Scrolls class="task-body">{written && <StepPreview lesson={editable(written.lesson)} />}</Scrolls>
    </section>
  );
}
