// The records that a class stores of its lesson, its questions and their answers.

import type { Lesson } from '../../../lessons/lesson.ts';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import type { Snapshot } from '../../../protocol/evidence.ts';
import type { Asked, GivenAnswer, Pace } from '../../../protocol/lesson-view.ts';
import { type Key, STATE } from '../../storage/records.ts';

export interface ProgressRecord {
  /** The first counts the lessons that the class has had, and the second every change to their files. */
  lesson: number;
  edition: number;
  pace: Pace;
  /** The step at which students began to go at their own pace. */
  ownFrom: number;
  /** For each step, the ids of its questions. */
  questions: number[][];
}

export interface QuestionRecord extends Omit<Asked, 'results'> {
  /** False for a lesson's question until someone reaches its step. */
  asked: boolean;
  /** The authors of the texts that the host has chosen to show. */
  picked: string[];
  /** The run whose future was taken off the screens when it was asked. */
  hides?: number;
  /** Set if asking it locked the room, which revealing it then undoes. */
  locks?: true;
  /** Those who had been removed by its reveal. It is set when that list first changes afterwards. */
  leftOut?: string[];
}

/** The highest id that a question has had, and those asked on the spot that are still up. */
export interface AskingRecord {
  last: number;
  shown: number[];
}

/** All that screens show of a lesson, its questions and their answers follows from the records under this prefix. */
export const LESSON = `${STATE}lesson/`;

export const lessonKeys = {
  lesson: `${LESSON}file` as Key<Lesson>,
  progress: `${LESSON}progress` as Key<ProgressRecord>,
  asking: `${LESSON}asking` as Key<AskingRecord>,
  question: (id: number | ''): Key<QuestionRecord> => `${LESSON}question/${id}`,
  /** These two are one participant's, by question. */
  answers: (id: string): Key<Record<number, GivenAnswer>> => `${LESSON}answers/${id}`,
  drafts: (id: string): Key<Record<number, AnswerValue>> => `${STATE}drafts/${id}`,
  /** Named by its answer, since that may pass to another participant. */
  attachment: (name: string): Key<Snapshot> => `attachment/${name}`,
};
