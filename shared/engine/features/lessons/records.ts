// The records that a class stores of its lesson, its questions and their answers.

import type { Lesson } from '../../../lessons/lesson.ts';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import type { Snapshot } from '../../../protocol/evidence.ts';
import type { Asked, GivenAnswer, Pace } from '../../../protocol/lesson-view.ts';
import { type Key, STATE } from '../../storage/records.ts';

export interface ProgressRecord {
  /** `lesson` changes when the class gets another lesson, and `edition` goes up with every change to the file. */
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
  /** The run whose future was taken off the screens when the question was asked. */
  hides?: number;
  /** Set if asking the question locked the room, so that revealing it unlocks the room. */
  locks?: true;
  /** The people who had been removed at the time of the reveal. It is set when that list first changes afterwards. */
  leftOut?: string[];
}

/** The highest id that a question has had, and the questions asked on the spot that are still shown. */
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
  /** A participant's answers, like their drafts, are one record that is indexed by question. */
  answers: (id: string): Key<Record<number, GivenAnswer>> => `${LESSON}answers/${id}`,
  drafts: (id: string): Key<Record<number, AnswerValue>> => `${STATE}drafts/${id}`,
  /** An attachment is keyed by a name that its answer holds, since the answer may pass to another participant. */
  attachment: (name: string): Key<Snapshot> => `attachment/${name}`,
};
