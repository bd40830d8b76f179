import { expect, test } from 'vitest';
import { readLesson } from '../../shared/lessons/read-lesson.ts';
import { MODELS } from '../../shared/models/index.ts';
import { meadow } from '../support/webs.ts';

const read = (fields) =>
  readLesson(MODELS, {
    format: 'wildlife-lesson',
    version: 1,
    title: 'Tools',
    steps: [{ title: 'One', instruction: 'Look.', world: meadow(), ...fields }],
  }).steps[0];

test('a step keeps its tool and how it is set up', () => {
  const fields = {
    tool: 'experiment',
    graph: { series: ['fox'], scale: 'log', spans: [[0, 9]] },
    experiment: { key: 'dens.fox', from: 4, to: 20, measure: { what: 'final', species: 'rabbit' } },
  };
  expect(read(fields)).toMatchObject(fields);
});

test.for([
  [{ tool: 'teams' }, /tool/],
  [{ tool: 'energy', world: { model: 'plain' } }, /only in an ecosystem/],
  [{ graph: { series: ['wolf'] } }, /wolf/],
  [{ graph: { spans: [[9, 2]] } }, /ends before it begins/],
  [{ experiment: { key: 'dens.wolf' } }, /dens\.wolf/],
  [{ experiment: { key: 'breed.fox', to: 5000 } }, /100/],
  [{ experiment: { key: 'breed.fox', measure: { what: 'mean', species: 'wolf' } } }, /wolf/],
])('%j is refused with its step and its cause', ([fields, cause]) => {
  expect(() => read(fields)).toThrow(/One/);
  expect(() => read(fields)).toThrow(cause);
});
