import './lessons.css';
import type { VNode } from 'preact';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';

export function StepText({ lesson }: { lesson: LessonView }): VNode {
  return (
    <section class="step-text">
      <h3 dir="auto">
        {lesson.title}{' '}
        <small>
          Step {lesson.step + 1} of {lesson.steps}
        </small>
      </h3>
      {lesson.step === 0 && lesson.question && (
        <p class="driving" dir="auto">
          {lesson.question}
        </p>
      )}
      <p dir="auto">{lesson.instruction}</p>
    </section>
  );
}
