// What screens are told of questions, answers and lessons.

import type { Step } from '../lessons/lesson.ts';
import type { Question } from '../lessons/question.ts';
import type { AnswerValue } from '../lessons/question-kinds/kind.ts';
import type { Message } from '../text/message.ts';

/** The board that a question is about. */
export interface Moment {
  room: string;
  run: number;
  tick: number;
  size: number;
  /** The series of a curve: its place in that run's model, its name and its colour. A count has no `decimals`. */
  subject?: { place: number; plural: string; colour: string; decimals?: number; named?: Message };
}

/** A question is `closed` if it was put away without being revealed. */
export type QuestionState = 'open' | 'revealed' | 'closed';

export interface Asked {
  id: number;
  question: Question;
  state: QuestionState;
  moment: Moment | null;
  /** The run of the class's room on which the question was last tested. */
  ran?: number;
  /** The question's identity in its lesson, which is the same in every class. Only `work` gives it. */
  identity?: string;
  /** The title of the question's step, if it is from a lesson. */
  step?: string;
  /**
   * The revealed answers, sorted so that their order tells nothing. Free texts are included only if they were picked.
   */
  results?: AnswerValue[];
}

export interface GivenAnswer {
  value: AnswerValue;
  at: number;
  /** Set if the answer came after the reveal. */
  late?: true;
  /** The name of a snapshot that goes with the answer. */
  attachment?: string;
  /** Set once the author has tested the answer on their own board, after which it cannot be changed. */
  tested?: Moment;
  /** What the same student answered under another entry, before the two were merged. */
  others?: AnswerValue[];
  /** What the student was told, if the question allows a second try. Only after `try-again` can the answer be changed. */
  checked?: 'right' | 'try-again' | 'wrong';
  /** Set once this answer has been returned with its mark. It can then be changed only by revising it. */
  returned?: true;
  /** Set if the answer was changed after it had been returned. */
  revised?: true;
  /** For an answer from a homework report, the id of its author there. `at` is then when that report was saved. */
  handedIn?: string;
}

/** The mark for one student's answer to one question. */
export interface Mark {
  /** `no-points` is for an answer to a question that is worth nothing. */
  state: 'marked' | 'not-marked' | 'unanswered' | 'no-points';
  points?: number;
  outOf: number;
  by?: 'key' | 'teacher' | 'prediction';
  comment?: string;
  /** The key that was measured from the student's own run. */
  expected?: number;
  /** Set, for a student, while they may revise this answer. */
  revisable?: true;
}

export const PACES = ['host', 'own'] as const;
export type Pace = (typeof PACES)[number];

export interface LessonView
  extends Pick<Step, 'title' | 'instruction' | 'work' | 'tool' | 'graph' | 'experiment' | 'data'> {
  lesson: string;
  lessonId: string;
  /** Set if the instruction is Markdown, and not plain text. */
  markdown?: true;
  question: string | undefined;
  pace: Pace;
  /** The step that this room is on, counted from 0. `steps` is the number of steps in the lesson. */
  step: number;
  steps: number;
  /** A version number that changes whenever the lesson's file does. */
  edition: number;
  /** True for a team whose board is still that of another step. The `lessonStep` command sets it up for this one. */
  behind: boolean;
}

export interface StudentsWork {
  id: string;
  name: string;
  schoolId?: string;
  /** Set for someone who is here but has neither signed in nor answered. */
  isVisitor?: true;
  /** The code of the board that the student does this assignment on, if they have one. */
  board?: string;
  /** Set if the host has opened this assignment for the student to catch up on. */
  catchingUp?: true;
  /** The step that the student is on, or null unless they are going at their own pace. */
  step: number | null;
  answers: Record<number, GivenAnswer>;
  /** For a host, the mark for each question that counts for this student. For the student, those that have been returned. */
  marks: Record<number, Mark>;
  /** For a student, the run that each of their answers was about, where its key is measured from one. */
  runs?: Record<number, { room: string; id: number }>;
  /** For a host, the drafts that the student wrote knowing that their teacher could read them. */
  drafts?: Record<number, AnswerValue>;
  /** Set, for a host, if the student did none of the assignment and was not here for it. */
  absent?: true;
}

/** Students' work. A host gets everyone's, and anyone else gets only their own. */
export interface Work {
  room: string | null;
  /** Null if the class has had no assignment. */
  assignment: number | null;
  lesson: string | null;
  lessonId?: string;
  /** Set once the host has returned the work. `revising` is set while students may revise it. */
  returned?: true;
  revising?: true;
  /** The number of steps in the lesson, or 0 if there is none. */
  steps: number;
  questions: (Asked & { picked?: string[] })[];
  students: StudentsWork[];
}

/** What a host sees of how a student is getting on. */
export interface Activity {
  /** The questions for which the student has a draft. */
  writing: number[];
  /** The open questions that are on the student's screen. */
  open: number[];
  /** How long it is since they last sent a command or a draft, arrived, or were given a question. */
  quietMs: number;
}

/** Everyone's work, or only what has changed since the `version` of an earlier update. */
export interface WorkUpdate {
  version: string;
  /** Without this, only the listed students have changed, and each has only the answers and marks that may have. */
  outline?: Omit<Work, 'students'>;
  students: (StudentsWork & Activity)[];
}

export interface AssignmentTally {
  /** The number of students who have answered anything. */
  answered: number;
  /** The number of answers that wait for the teacher to mark them. */
  toMark: number;
}

/** One lesson as it was taught to one class. Only a host is given its tally. */
export interface AssignmentListing extends Partial<AssignmentTally> {
  id: number;
  /** The lesson's title, or null if there were only questions asked on the spot. */
  title: string | null;
  lessonId?: string;
  startedAt: number;
}

/** What came of a homework report. `leftOut` counts its answers to questions that the lesson no longer has. */
export interface HandedIn {
  assignment: number;
  name: string;
  added: number;
  leftOut: number;
}
