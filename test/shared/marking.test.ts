import { expect, test } from 'vitest';
import { editable, rearranged, usedPictures, withQuestionMoved } from '../../client/features/lessons/lesson-edits.ts';
import { compareClasses } from '../../shared/lessons/comparison.ts';
import { markOf, pointsOf } from '../../shared/lessons/marking.ts';
import { readLesson } from '../../shared/lessons/read-lesson.ts';
import { SHIPPED } from '../../shared/lessons/shipped/index.ts';
import { MODELS } from '../../shared/models/index.ts';
import { keyedLesson, shortLesson } from '../support/lessons.ts';

test.each([
  [{ correct: 0.3, within: 0.2 }, 0.1, 1],
  [{ correct: 0.3, within: 0.2 }, 0.09, 0],
  [{ correct: -200, withinPercent: 5 }, -210, 1],
  [{ correct: -200, withinPercent: 5 }, -211, 0],
  [{ correct: 0 }, 0, 1],
  [{ correct: 0 }, 0.001, 0],
])('with the key %o, %d earns %d', (key, value, points) => {
  expect(markOf({ kind: 'number', prompt: '?', ...key }, { value, at: 0 }).points).toBe(points);
});

test.each([
  [{ kind: 'choice', options: ['a', 'b'], correct: 2 }, /place of an option, from 0 to 1/],
  [{ kind: 'number', correct: 1, measure: { what: 'mean', series: 'grass', from: 0, to: 1 } }, /not both/],
  [{ kind: 'number', measure: { what: 'mean', series: 'grass', from: 2, to: 1 } }, /ends before it begins/],
  [{ kind: 'number', measure: { what: 'mean', series: 'gras', from: 0, to: 1 } }, /grass/],
  [{ kind: 'text', points: 1, rubric: [{ points: 2, text: 'All' }] }, /more points than/],
  [{ kind: 'text', id: 'eats' }, /Two questions have the id/],
])('a lesson with the question %o is refused', (question, cause) => {
  const lesson = keyedLesson();
  lesson.steps[0].questions.push({ prompt: '?', ...question });
  expect(() => readLesson(MODELS, lesson)).toThrow(cause);
});

test('a picture must be in the lesson, be a picture, and have words', () => {
  const withPicture = (instruction, url) => () => {
    const lesson = { ...keyedLesson(), pictures: { fox: url } };
    lesson.steps[0].instruction = instruction;
    readLesson(MODELS, lesson);
  };
  const png = 'data:image/png;base64,AAAA';
  expect(withPicture('![A fox](picture:fox)', png)).not.toThrow();
  expect(withPicture('![](picture:fox)', png)).toThrow(/needs some words/);
  expect(withPicture('![A cat](picture:cat)', png)).toThrow(/no picture named/);
  for (const url of ['https://example.org/fox.png', 'data:image/svg+xml;base64,AAAA'])
    expect(withPicture('None', url)).toThrow(/PNG, JPEG or WebP/);
});

test.each(SHIPPED)('every question in $id has points, and every text a rubric', ({ lesson }) => {
  for (const question of lesson.steps.flatMap(({ questions }) => questions))
    expect([pointsOf(question) > 0, 'rubric' in question], question.prompt).toEqual([true, question.kind === 'text']);
});

test('classes are compared by question, though one had it reworded and moved', () => {
  const asked = (id, identity, prompt) => ({ id, identity, question: { id: identity, kind: 'text', prompt } });
  const student = (id, points) => ({
    answers: { [id]: {} },
    marks: { [id]: { state: points === undefined ? 'not-marked' : 'marked', points, outOf: 4 } },
  });
  const rows = compareClasses([
    { questions: [asked(1, 'a', 'Why?')], students: [student(1, 4), student(1, 2), student(1)] },
    { questions: [asked(7, 'b', 'How?'), asked(8, 'a', 'But why?')], students: [student(8, 1)] },
  ]);
  expect(rows.map(({ results }) => results)).toEqual([
    [
      { answered: 3, marked: 2, percent: 75 },
      { answered: 1, marked: 1, percent: 25 },
    ],
    [undefined, { answered: 0, marked: 0, percent: undefined }],
  ]);
});

test('a step that is moved past another world, or loses the step before it, keeps its own', () => {
  const steps = [{ world: { a: 1 } }, {}, { world: { b: 1 } }, {}];
  const worlds = (places) => rearranged(steps, places).map(({ world }) => world && Object.keys(world)[0]);
  expect([worlds([0, 2, 1, 3]), worlds([1, 0, 2, 3]), worlds([1, 3]), worlds([0, 2, 3])]).toEqual([
    ['a', 'b', 'a', 'b'],
    ['a', 'a', 'b', undefined],
    ['a', 'b'],
    ['a', 'b', undefined],
  ]);
});

test('the editor gives a version 1 lesson identities that outlast a move, and keeps its signs as signs', () => {
  const old = shortLesson();
  old.steps[0].instruction = '2 * 3 * 4, and [a](b)';
  const lesson = editable(readLesson(MODELS, old));
  expect([lesson.id, lesson.steps[0].instruction, editable(lesson)]).toEqual([
    'Foxes',
    '2 \\* 3 \\* 4, and \\[a\\](b)',
    lesson,
  ]);
  expect(withQuestionMoved(lesson.steps, [0, 0], [3, 0])[3].questions.map(({ id }) => id)).toEqual(['1.1', '4.1']);
  expect(usedPictures({ ...lesson, pictures: { unused: 'x' } })).toBeUndefined();
});
