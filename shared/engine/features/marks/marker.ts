// Works out each student's marks in one assignment: all of them for a host, and those that were returned for the student.

import { markOf } from '../../../lessons/marking.ts';
import { isPrediction } from '../../../lessons/question.ts';
import type { Mark, StudentsWork } from '../../../protocol/lesson-view.ts';
import type { Records, StudentRecord } from '../../storage/records.ts';
import type { AssignmentKeys, QuestionRecord } from '../lessons/records.ts';

export class Marker {
  /** The questions that anyone has answered. */
  private readonly answered = new Set<number>();
  private wasAnsweredInClass = false;
  /** An assignment from before presence was noted has nobody present, so it cannot say who was absent. */
  private readonly knowsPresence: boolean;

  constructor(
    private readonly records: Records,
    private readonly assignment: AssignmentKeys,
    private readonly questions: readonly QuestionRecord[],
    private readonly isRevising: boolean,
  ) {
    for (const answers of records.all(assignment.answers('')).values()) {
      for (const [id, { handedIn }] of Object.entries(answers)) {
        this.answered.add(Number(id));
        this.wasAnsweredInClass ||= !handedIn;
      }
    }
    this.knowsPresence = records.all(assignment.present('')).size > 0;
  }

  private get isOnlyHomework(): boolean {
    return this.answered.size > 0 && !this.wasAnsweredInClass;
  }

  /**
   * Lists the questions that count for a student. A lesson counts whole if it is done at their own pace or as homework.
   * Otherwise a question that the class skipped does not count, and one that was taken out of the lesson never does.
   */
  questionsFor(student: string): QuestionRecord[] {
    const { records, assignment } = this;
    const answers = records.get(assignment.answers(student)) ?? {};
    const progress = records.get(assignment.progress);
    const inLesson = new Set(progress?.questions.flat());
    const isWhole =
      progress?.pace === 'own' || this.isOnlyHomework || Object.values(answers).some(({ handedIn }) => handedIn);
    return this.questions.filter(({ id, asked, onlyAtOwnPace, openToTheEnd, state, step }) => {
      if (step !== undefined && !inLesson.has(id)) return false;
      const wasPutToClass = asked && !onlyAtOwnPace && (state !== 'closed' || openToTheEnd || this.answered.has(id));
      return answers[id] !== undefined || wasPutToClass || (isWhole && inLesson.has(id));
    });
  }

  forHost(
    student: string,
    record: StudentRecord | undefined,
    drafts: Records,
  ): Pick<StudentsWork, 'marks' | 'drafts' | 'absent'> {
    const { records, assignment } = this;
    const [answers, marks] = [records.get(assignment.answers(student)), records.get(assignment.marks(student))];
    const typed = drafts.get(assignment.drafts(student));
    const shared = records.get(assignment.shared(student)) ?? {};
    const readable = Object.entries(typed ?? {}).filter(([id, draft]) => Number(id) in shared && String(draft).trim());
    const isAbsent =
      record &&
      !answers &&
      !marks &&
      !typed &&
      (this.isOnlyHomework || (!records.get(assignment.present(student)) && (this.knowsPresence || record.unclaimed)));
    return {
      marks: Object.fromEntries(
        this.questionsFor(student).map(({ id, question }) => [id, markOf(question, answers?.[id], marks?.[id])]),
      ),
      ...(readable.length > 0 && { drafts: Object.fromEntries(readable) }),
      ...(isAbsent && { absent: true }),
    };
  }

  forStudent(student: string): Pick<StudentsWork, 'marks' | 'runs'> {
    const { records, assignment } = this;
    const [answers = {}, notes = {}] = [
      records.get(assignment.answers(student)),
      records.get(assignment.marks(student)),
    ];
    const marks = this.questions.flatMap(({ id, question, state }): [number, Mark][] => {
      const answer = answers[id];
      if (!notes[id]?.returned) return [];
      const { expected, ...mark } = markOf(question, answer, notes[id]);
      const revisable = this.isRevising && !isPrediction(question) ? true : undefined;
      // An answer that is newer than the return keeps its comment, but its mark waits for the next return.
      if (answer && !answer.returned)
        return [[id, { state: 'not-marked', outOf: mark.outOf, comment: mark.comment, revisable }]];
      return [[id, { ...mark, revisable, ...(state === 'revealed' && answer && { expected }) }]];
    });
    const runs = Object.entries(notes).flatMap(([id, { run }]) => (run ? [[id, run]] : []));
    return { marks: Object.fromEntries(marks), ...(runs.length > 0 && { runs: Object.fromEntries(runs) }) };
  }
}
