// Turns marks into the gradebook's tables. Absent, unanswered, not marked and zero are four different things in them.

import type { Mark, StudentsWork, Work } from '../protocol/lesson-view.ts';
import type { Cell, Table } from '../text/table.ts';
import { pointsOf } from './marking.ts';

export const STATUSES = ['absent', 'unanswered', 'not marked', 'marked'] as const;

export interface Total {
  status: (typeof STATUSES)[number];
  /** The points so far, or null if no answer has any yet. */
  score: number | null;
  outOf: number;
  toMark: number;
}

const sum = (numbers: number[]): number => Number(numbers.reduce((all, one) => all + one, 0).toFixed(2));

/** Whether a draft that was never sent could earn points, and the teacher has given it neither those nor a comment. */
export function hasUnreadDraft({ marks, drafts }: Pick<StudentsWork, 'marks' | 'drafts'>, question: number): boolean {
  const mark = marks[question];
  return mark?.state === 'unanswered' && mark.outOf > 0 && !mark.comment && drafts?.[question] !== undefined;
}

/** Adds up a student's marks. Drafts count as work to mark, but only an answer that was sent holds back the score. */
export function totalOf(work: Pick<StudentsWork, 'marks' | 'drafts' | 'absent'>): Total {
  const { marks, absent } = work;
  const all = Object.values(marks);
  const having = (state: Mark['state']): Mark[] => all.filter((mark) => mark.state === state);
  const [marked, waiting] = [having('marked'), having('not-marked').length];
  const toMark = waiting + Object.keys(marks).filter((id) => hasUnreadDraft(work, Number(id))).length;
  const status = absent
    ? 'absent'
    : waiting > 0
      ? 'not marked'
      : having('unanswered').length === all.length
        ? 'unanswered'
        : 'marked';
  const score = marked.length > 0 || status === 'marked' ? sum(marked.map(({ points = 0 }) => points)) : null;
  return { status, score, toMark, outOf: sum(all.map(({ outOf }) => outOf)) };
}

function cellOf({ marks, absent }: StudentsWork, question: number): Cell {
  const mark = marks[question];
  if (!mark || absent) return absent ? 'absent' : null;
  return mark.points ?? (mark.state === 'unanswered' ? 'unanswered' : 'not marked');
}

const enrolled = ({ students }: Work): StudentsWork[] => students.filter(({ isVisitor }) => !isVisitor);

/** One assignment, with a column for each question that has points. Questions are numbered as in the table of answers. */
export function gradesTable(work: Work): Table {
  const counted = work.questions.flatMap(({ id, question }, place) =>
    pointsOf(question) > 0 && work.students.some(({ marks }) => marks[id]) ? { id, place } : [],
  );
  const rows = enrolled(work).map((student) => {
    const { status, score, outOf, toMark } = totalOf(student);
    return [
      student.name,
      student.schoolId ?? null,
      status,
      score,
      outOf,
      toMark,
      ...counted.map(({ id }) => cellOf(student, id)),
    ];
  });
  return {
    columns: [
      'name',
      'student_id',
      'status',
      'score',
      'out_of',
      'to_mark',
      ...counted.map(({ place }) => `question_${place + 1}`),
    ],
    rows,
  };
}

export interface AssignmentTotals {
  title: string | null;
  totals: ReadonlyMap<string, Total>;
}

export function totalsOf(work: Work): AssignmentTotals {
  return { title: work.lesson, totals: new Map(enrolled(work).map((student) => [student.id, totalOf(student)])) };
}

/** Every assignment, oldest first. A student's total leaves out those that they were absent for. */
export function allGradesTable(
  students: readonly Pick<StudentsWork, 'id' | 'name' | 'schoolId'>[],
  assignments: readonly AssignmentTotals[],
): Table {
  const rows = students.map(({ id, name, schoolId = null }) => {
    const own = assignments.map(({ totals }) => totals.get(id));
    const counted = own.flatMap((total) => (total && total.status !== 'absent' ? total : []));
    const scores = counted.flatMap(({ score }) => score ?? []);
    const cells = own.flatMap((total): Cell[] =>
      total ? [total.status === 'marked' ? total.score : total.status, total.outOf] : [null, null],
    );
    return [
      name,
      schoolId,
      scores.length > 0 ? sum(scores) : null,
      sum(counted.map(({ outOf }) => outOf)),
      sum(counted.map(({ toMark }) => toMark)),
      ...cells,
    ];
  });
  const names = assignments.flatMap(({ title }, at) => [
    `${at + 1}. ${title ?? 'Questions in class'}`,
    `${at + 1}. out_of`,
  ]);
  return { columns: ['name', 'student_id', 'score', 'out_of', 'to_mark', ...names], rows };
}
