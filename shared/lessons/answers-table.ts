import type { Work } from '../protocol/lesson-view.ts';
import type { Table } from '../text/table.ts';
import { kindOf } from './question.ts';

/** Returns a table with a row for each answer. It has a column of students' ids only if the roster gave some. */
export function answersTable({ questions, students }: Work): Table {
  const hasIds = students.some(({ schoolId }) => schoolId);
  const rows = students.flatMap(({ name, schoolId = null, answers }) =>
    questions.flatMap((asked, place) => {
      const answer = answers[asked.id];
      if (!answer) return [];
      const { prompt, kind } = asked.question;
      // A student whose two entries were merged may have two answers to one question.
      return [answer.value, ...(answer.others ?? [])].map((value) => {
        const shown = kindOf(asked.question).cell(asked.question, value, asked.moment?.size);
        const row = [place + 1, name, asked.step ?? null, kind, prompt, shown, answer.late ? 'yes' : 'no'];
        return hasIds ? [...row, schoolId] : row;
      });
    }),
  );
  const columns = ['question', 'name', 'step', 'kind', 'prompt', 'answer', 'after_reveal'];
  return { columns: hasIds ? [...columns, 'student_id'] : columns, rows };
}
