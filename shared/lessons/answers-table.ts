import type { Work } from '../protocol/lesson-view.ts';
import type { Table } from '../text/table.ts';
import { kindOf } from './question.ts';

/** Returns a table with a row for each answer. */
export function answersTable({ questions, students }: Work): Table {
  const rows = students.flatMap(({ name, answers }) =>
    questions.flatMap((asked, place) => {
      const answer = answers[asked.id];
      if (!answer) return [];
      const { prompt, kind } = asked.question;
      const shown = kindOf(asked.question).cell(asked.question, answer.value, asked.moment?.size);
      return [[place + 1, name, asked.step ?? null, kind, prompt, shown, answer.late ? 'yes' : 'no']];
    }),
  );
  return { columns: ['question', 'name', 'step', 'kind', 'prompt', 'answer', 'after_reveal'], rows };
}
