// What screens are told of questions, answers and lessons.

import type { Step } from '../lessons/lesson.ts';
import type { Question } from '../lessons/question.ts';
import type { AnswerValue } from '../lessons/question-kinds/kind.ts';

/** The board that a question is about. */
export interface Moment {
  room: string;
  run: number;
  tick: number;
  size: number;
  /** The series of a curve: its place in that run's model, its name and its colour. A count has no `decimals`. */
  subject?: { place: number; plural: string; colour: string; decimals?: number };
}

/** A closed one was put away without being revealed. */
export type QuestionState = 'open' | 'revealed' | 'closed';

export interface Asked {
  id: number;
  question: Question;
  state: QuestionState;
  moment: Moment | null;
  /** The run of the class's room on which it was last tested. */
  ran?: number;
  /** The title of its step, if it is from a lesson. */
  step?: string;
  /** Once it is revealed: the answers, sorted, so that their order tells nothing. Of texts, only those that were picked. */
  results?: AnswerValue[];
}

export interface GivenAnswer {
  value: AnswerValue;
  at: number;
  /** Set if it came after the reveal. */
  late?: true;
  /** The name of a snapshot that goes with it. */
  attachment?: string;
  /** Set once its author has tested it on their own board, after which it stands. */
  tested?: Moment;
}

export const PACES = ['host', 'own'] as const;
export type Pace = (typeof PACES)[number];

export interface LessonView extends Pick<Step, 'title' | 'instruction' | 'work'> {
  lesson: string;
  question: string | undefined;
  pace: Pace;
  /** The step that this room is on, counted from 0, and how many there are. */
  step: number;
  steps: number;
  /** Changes whenever the lesson's file does. */
  edition: number;
  /** True for a team whose board is still that of another step. `lessonStep` brings it here. */
  behind: boolean;
}

export interface StudentsWork {
  id: string;
  name: string;
  /** Where they are, at their own pace. */
  step: number | null;
  answers: Record<number, GivenAnswer>;
}

/** For a host, everyone's work. For anyone else, their own. */
export interface Work {
  room: string | null;
  lesson: string | null;
  questions: (Asked & { picked?: string[] })[];
  students: StudentsWork[];
}
