// Edits to a draft lesson that affect more than one field, such as moving a step whose board later steps continue from.

import { dequal } from 'dequal/lite';
import { withIdentities } from '../../../shared/lessons/identity.ts';
import { type Lesson, picturesIn, type Step, worldStepOf } from '../../../shared/lessons/lesson.ts';

export const newStep = (): Step => ({
  title: '',
  instruction: '',
  controls: ['playPause'],
  work: 'together',
  questions: [],
});

/** Returns a lesson as the editor works on it: with identities, and with any plain instruction as Markdown that reads the same. */
export function editable(lesson: Lesson): Lesson {
  const escaped = (text: string): string => text.replace(/[\\`*_[\]|]|^#/gm, '\\$&');
  const steps =
    lesson.version > 1
      ? lesson.steps
      : lesson.steps.map((step) => ({ ...step, instruction: escaped(step.instruction) }));
  return withIdentities({ ...lesson, version: 2, steps });
}

/** Puts steps in a new order, or leaves some out. A step that inherited its board gets a copy if it would lose it. */
export function rearranged(steps: Step[], places: number[]): Step[] {
  let before: object | undefined;
  return places.flatMap((place) => {
    const [step, source] = [steps[place], steps[worldStepOf({ steps }, place)]];
    const keepsItsBoard = step?.world !== undefined || dequal(source?.world, before);
    before = source?.world;
    if (!step || keepsItsBoard) return step ?? [];
    return { ...step, world: source?.world, ...(source?.ownSeed && step.work === 'alone' && { ownSeed: true }) };
  });
}

/** Moves a question to a place in any step. */
export function withQuestionMoved(
  steps: Step[],
  [fromStep, from]: [number, number],
  [toStep, to]: [number, number],
): Step[] {
  const lists = steps.map(({ questions }) => [...questions]);
  lists[toStep]?.splice(to, 0, ...(lists[fromStep]?.splice(from, 1) ?? []));
  return steps.map((step, at) => ({ ...step, questions: lists[at] ?? [] }));
}

/** Returns the pictures that some instruction still shows, or undefined if there are none. */
export function usedPictures({ pictures = {}, steps }: Lesson): Lesson['pictures'] {
  const names = steps.flatMap(({ instruction }) => picturesIn(instruction).map(({ name }) => name));
  const used = Object.entries(pictures).filter(([name]) => names.includes(name));
  return used.length > 0 ? Object.fromEntries(used) : undefined;
}
