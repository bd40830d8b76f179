import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { readLesson } from '../../../shared/lessons/read-lesson.ts';
import { MODELS } from '../../../shared/models/index.ts';
import { t } from '../../../shared/text/message.ts';
import { withoutAside } from '../../controls/set-aside.ts';
import { reasonFor } from '../../controls/toasts.tsx';
import { finishedQuestion } from '../questions/question-fields.tsx';
import { usedPictures } from './lesson-edits.ts';

/** Returns the validated lesson, or else what is wrong with it. */
export function checkDraft(draft: Lesson): { lesson?: Lesson; fault?: string } {
  const filled = (lines: string[] | undefined): string[] | undefined => lines?.filter((line) => line.trim());
  const steps = draft.steps.map((step) => ({ ...withoutAside(step), questions: step.questions.map(finishedQuestion) }));
  const blank = steps.findIndex(({ title, instruction, questions }) =>
    [title, instruction, ...questions.map(({ prompt }) => prompt)].some((text) => !text.trim()),
  );
  if (blank >= 0) return { fault: t('lessons.stepIncomplete', { step: blank + 1 }) };
  try {
    return {
      lesson: readLesson(MODELS, {
        ...draft,
        steps,
        pictures: usedPictures(draft),
        wrongIdeas: filled(draft.wrongIdeas),
        standards: filled(draft.standards),
      }),
    };
  } catch (error) {
    return { fault: reasonFor(error) };
  }
}
