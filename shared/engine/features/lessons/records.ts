// The records that a class stores of its assignments: each one's lesson, its questions and their answers.

import type { Lesson } from '../../../lessons/lesson.ts';
import type { Marking } from '../../../lessons/marking.ts';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import type { Snapshot } from '../../../protocol/evidence.ts';
import type { Asked, AssignmentTally, GivenAnswer, Pace } from '../../../protocol/lesson-view.ts';
import { type Key, type Records, type RunId, STATE } from '../../storage/records.ts';

/** One lesson as it was taught to the class. Questions that are asked on the spot join the latest, or start one. */
export interface AssignmentRecord {
  id: number;
  title: string | null;
  /** The lesson's identity, if it is not just its title. */
  lessonId?: string;
  /** Set once the work has been returned. `revising` is set while students may revise it. */
  returned?: true;
  revising?: true;
  startedAt: number;
  /** Questions are numbered through the whole class, so this one's run from here up to the next assignment's first. */
  firstQuestion: number;
  /** The students who may catch up on it at their own pace. */
  openFor: string[];
  /** The tally of its answers, as it was when they last left memory. */
  tally?: AssignmentTally;
  /** When its work was last changed while it was out of memory. */
  changedAt?: number;
}

/** The id of the latest assignment, and the highest numbers that a question and a lesson's edition have had. */
export interface AssignmentCounters {
  latest: number;
  lastQuestion: number;
  lastEdition: number;
}

export interface ProgressRecord {
  /** `edition` goes up with every change to the file. `lesson` is the first edition, and so differs in each assignment. */
  lesson: number;
  edition: number;
  pace: Pace;
  /** The step at which students began to go at their own pace. */
  ownFrom: number;
  /** For each step, the ids of its questions. */
  questions: number[][];
  /** Set once the host has ended the lesson. Its file is kept, for students who catch up. */
  ended?: true;
}

export interface QuestionRecord extends Omit<Asked, 'results'> {
  /** False for a lesson's question until someone reaches its step. */
  asked: boolean;
  /** Set while only students who were going at their own pace have been asked it. */
  onlyAtOwnPace?: true;
  /** Set if it was still open when its assignment closed. Unlike a question that the class skipped, it still counts. */
  openToTheEnd?: true;
  /** Set if a student has met the question while catching up or in homework, which does not put it to the class. */
  reached?: true;
  /** The authors of the texts that the host has chosen to show. */
  picked: string[];
  /** The run whose future was taken off the screens when the question was asked. */
  hides?: number;
  /** Set if asking the question locked the room, so that revealing it unlocks the room. */
  locks?: true;
  /** The people who had been removed at the time of the reveal. It is set when that list first changes afterwards. */
  leftOut?: string[];
}

/** What is noted beside one answer. It is apart from the answer, since the student may not see all of it. */
export interface MarkRecord extends Marking {
  /** The run on which `expected` was measured. */
  run?: RunId;
  /** Set once the student may see this mark's comment. */
  returned?: true;
}

/**
 * The keys of one assignment's records. They are in memory only while it is the latest or someone is catching up on it,
 * so a class's cost does not grow with its history.
 */
export interface AssignmentKeys {
  id: number;
  record: Key<AssignmentRecord>;
  /** All that screens share of the lesson, its questions and their answers follows from the records in this folder. */
  folder: string;
  /** That folder, and the one with the drafts. */
  folders: string[];
  lesson: Key<Lesson>;
  progress: Key<ProgressRecord>;
  /** The questions that were asked on the spot and are still shown. */
  shown: Key<number[]>;
  question(id: number | ''): Key<QuestionRecord>;
  /** A student's answers, like their drafts, are one record that is indexed by question. */
  answers(student: string): Key<Record<number, GivenAnswer>>;
  drafts(student: string): Key<Record<number, AnswerValue>>;
  marks(student: string): Key<Record<number, MarkRecord>>;
  /** The questions whose drafts the student wrote knowing that the teacher could read them. */
  shared(student: string): Key<Record<number, true>>;
  /** Is there if the student was in the class while the assignment was being taught. */
  present(student: string): Key<true>;
  /** The step that a student has reached at their own pace. */
  step(student: string): Key<number>;
}

export const COUNTERS = `${STATE}assignments` as Key<AssignmentCounters>;
export const ASSIGNMENTS = `${STATE}assignment/` as Key<AssignmentRecord>;

export function assignmentKeys(id: number): AssignmentKeys {
  const [folder, drafts] = [`assignment/${id}/`, `drafts/${id}/`];
  return {
    id,
    record: ASSIGNMENTS + id,
    folder,
    folders: [folder, drafts],
    lesson: `${folder}file`,
    progress: `${folder}progress`,
    shown: `${folder}shown`,
    question: (question) => `${folder}question/${question}`,
    answers: (student) => `${folder}answers/${student}`,
    drafts: (student) => drafts + student,
    marks: (student) => `${folder}marks/${student}`,
    shared: (student) => `${folder}shared/${student}`,
    present: (student) => `${folder}present/${student}`,
    step: (student) => `${folder}step/${student}`,
  };
}

/** Returns the latest assignment's keys. In a class that has had none, they lead to no records. */
export const latestKeys = (records: Records): AssignmentKeys => assignmentKeys(records.get(COUNTERS)?.latest ?? 0);

/** An attachment is keyed by a name that its answer holds, since the answer may pass to another participant. */
export const attachmentKey = (name: string): Key<Snapshot> => `attachment/${name}`;
