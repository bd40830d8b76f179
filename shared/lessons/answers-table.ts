import type { Asked, Work } from '../protocol/lesson-view.ts';
import type { Table } from '../text/table.ts';
import type { AnswerValue } from './question.ts';

/** A row for each answer. */
export function answersTable({ questions, students }: Work): Table {
  const rows = students.flatMap(({ name, answers }) =>
    questions.flatMap((asked, place) => {
      const answer = answers[asked.id];
      if (!answer) return [];
      const { prompt, kind } = asked.question;
      const shown = answerCell(asked, answer.value);
      return [[place + 1, name, asked.step ?? null, kind, prompt, shown, answer.late ? 'yes' : 'no']];
    }),
  );
  return { columns: ['question', 'name', 'step', 'kind', 'prompt', 'answer', 'after_reveal'], rows };
}

function answerCell({ question, moment }: Asked, value: AnswerValue): string | number {
  if (typeof value !== 'number') return typeof value === 'string' ? value : value.join(' ');
  if (question.kind === 'choice') return question.options[value] ?? '';
  if (question.kind !== 'square' || !moment) return value;
  return `row ${Math.floor(value / moment.size) + 1}, column ${(value % moment.size) + 1}`;
}
