import { dequal } from 'dequal/lite';
import { hasQuestionsOf, lessonIdOf, questionsOf } from '../../../shared/lessons/identity.ts';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { myLessons, type Written } from '../teacher/library.ts';
import { editable } from './lesson-edits.ts';
import { setWriting } from './writing.ts';

/** Opens a lesson in the editor, and adds it to the teacher's lessons unless that very lesson is there. */
export function startWriting({ lesson, room }: Written, step?: number): void {
  const draft = editable(lesson);
  const [id = `lesson ${Date.now()}`] =
    Object.entries(myLessons.items.value).find(([, own]) => dequal(own.lesson, draft)) ?? [];
  myLessons.keep(id, { lesson: draft, room });
  setWriting(id, step);
}

/** Opens the teacher's own draft of a class's lesson, with any edits that the class has not been given, or else starts one. */
export async function editClassLesson(lesson: Lesson, room: string, step: number): Promise<void> {
  await myLessons.load();
  const drafts = Object.entries(myLessons.items.value).filter(
    ([, own]) =>
      lessonIdOf(own.lesson) === lessonIdOf(lesson) &&
      (own.room === room || hasQuestionsOf(own.lesson, questionsOf(lesson))),
  );
  const [id, own] = drafts.find(([, one]) => one.room === room) ?? drafts[0] ?? [];
  if (!id || !own) return startWriting({ lesson, room }, step);
  // Points that were set while marking are in the class's copy alone.
  const points = new Map(questionsOf(editable(lesson)).map(({ identity, question }) => [identity, question.points]));
  const draft = editable(own.lesson);
  const steps = draft.steps.map((one) => ({
    ...one,
    questions: one.questions.map((question) => ({
      ...question,
      points: points.get(question.id ?? '') ?? question.points,
    })),
  }));
  myLessons.keep(id, { lesson: { ...draft, steps }, room });
  setWriting(id, Math.min(step, steps.length - 1));
}
