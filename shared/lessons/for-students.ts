import type { Lesson } from './lesson.ts';
import { withoutKey } from './marking.ts';
import { kindOf, type Question } from './question.ts';

/** Returns a copy for a homework file: without notes, wrong ideas or rubrics. The other keys stay, so that it can check answers. */
export function forStudents({ notes: _, wrongIdeas: __, steps, ...lesson }: Lesson): Lesson {
  const withoutRubric = (question: Question): Question =>
    kindOf(question).isFreeText ? withoutKey(question) : question;
  return {
    ...lesson,
    steps: steps.map(({ notes: _, ...step }) => ({ ...step, questions: step.questions.map(withoutRubric) })),
  };
}
