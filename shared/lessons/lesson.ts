import { lastIndexWhere } from '../item.ts';
import type { RoundPlan } from '../runs/run.ts';
import type { Question } from './question.ts';

export const LESSON_FORMAT = 'wildlife-lesson';
export const LONGEST_TITLE = 80;
export const LONGEST_TEXT = 3000;
export const MOST_STEPS = 30;
export const MOST_QUESTIONS_IN_A_STEP = 6;

export const WAYS_OF_WORKING = ['together', 'teams', 'alone'] as const;
export type WayOfWorking = (typeof WAYS_OF_WORKING)[number];

export interface Step {
  title: string;
  instruction: string;
  /** These two are for the teacher, and are sent to no student. */
  notes?: string;
  minutes?: number;
  /** A model and how to start it, an ecosystem file or a run file. Without one, the board goes on from the step before. */
  world?: object;
  /** Ticks a second. */
  speed?: number;
  /** What students may use. Without a list, that is everything. */
  controls?: string[];
  /** Opens the parts, for students to play the animals. */
  round?: RoundPlan;
  work: WayOfWorking;
  questions: Question[];
}

export interface Lesson {
  format: typeof LESSON_FORMAT;
  version: 1;
  title: string;
  /** The driving question. */
  question?: string;
  notes?: string;
  wrongIdeas?: string[];
  standards?: string[];
  steps: Step[];
}

/** The step whose world a step works on. */
export function worldStepOf({ steps }: Pick<Lesson, 'steps'>, step: number): number {
  return lastIndexWhere(steps.slice(0, step + 1), ({ world }) => world !== undefined);
}

/** Without what is for the teacher alone. */
export function forStudents({ notes: _, wrongIdeas: __, steps, ...lesson }: Lesson): Lesson {
  return { ...lesson, steps: steps.map(({ notes: _, ...step }) => step) };
}
