import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Explained } from '../definitions/explained.tsx';
import './lessons.css';
import type { VNode } from 'preact';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';

export function StepText({ lesson }: { lesson: LessonView }): VNode {
  return (
    <section class="step-text" data-testid="task">
      <h3 dir="auto">
        {translated(lesson.title)}{' '}
        <small>{t('common.stepProgress', { step: lesson.step + 1, steps: lesson.steps })}</small>
      </h3>
      {lesson.step === 0 && lesson.question && (
        <p class="driving" dir="auto">
          <Explained text={translated(lesson.question)} />
        </p>
      )}
      <p dir="auto">
        <Explained text={translated(lesson.instruction)} />
      </p>
    </section>
  );
}
