import type { Work } from '../protocol/lesson-view.ts';
import { type Identified, matchQuestions } from './identity.ts';
import type { Question } from './question.ts';

interface Result {
  answered: number;
  marked: number;
  /** The marked answers' points as a percent of what they could have earned. A prediction has none, since all earn full credit. */
  percent: number | undefined;
}

type LessonQuestion = Identified & { id: number };

/** Lines up several classes' work on one lesson. Each question has a result for each class that was asked it. */
export function compareClasses(classes: readonly Work[]): { question: Question; results: (Result | undefined)[] }[] {
  const asked = classes.map(({ questions }) =>
    questions.flatMap(({ id, identity, question }): LessonQuestion[] => (identity ? [{ id, identity, question }] : [])),
  );
  const rows: LessonQuestion[] = [];
  for (const own of asked) {
    const matches = matchQuestions(rows, own);
    rows.push(...own.filter((_, place) => !matches[place]));
  }
  const columns = classes.map((work, at) =>
    matchQuestions(asked[at] ?? [], rows).map((match) => match && resultOf(work, match.id)),
  );
  return rows.map(({ question }, row) => ({ question, results: columns.map((column) => column[row]) }));
}

function resultOf({ students }: Work, question: number): Result {
  const marks = students.flatMap((student) => (student.answers[question] && student.marks[question]) || []);
  const marked = marks.filter(({ state }) => state === 'marked');
  const judged = marked.filter(({ by }) => by !== 'prediction');
  const [points, outOf] = [
    judged.reduce((sum, mark) => sum + (mark.points ?? 0), 0),
    judged.reduce((sum, mark) => sum + mark.outOf, 0),
  ];
  return {
    answered: marks.length,
    marked: marked.length,
    percent: outOf > 0 ? Math.round((100 * points) / outOf) : undefined,
  };
}
