import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sceneryOf } from '../../client/board/scenery.ts';
import { traceWater } from '../../client/board/shoreline.ts';
import { ecosystem, ecosystemFrom } from '../../shared/library.ts';
import { PICTURES } from '../../shared/models/ecosystem/palette.ts';
import { groundCode } from '../../shared/models/scene.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const ready = (preset) => ecosystemFrom(ecosystem.presets.find(({ id }) => id === preset).data).species;
const webOf = (plant, animal) =>
  ecosystemFrom({
    format: 'wildlife-ecosystem',
    species: [
      { id: plant, kind: 'plant' },
      { id: animal, kind: 'animal', eats: [plant] },
    ],
  }).species;

test.each(['squirrel', 'raccoon', 'moose', 'lynx', 'hare', 'bee', 'moth', 'finch', 'hawk', 'mouse'])(
  'a file’s %s gets its own picture',
  (animal) => {
    expect(webOf('mushroom', animal).map(({ picture }) => picture)).toEqual(['mushroom', animal]);
  },
);

test('species whose names suggest no picture get grass and a rabbit', () => {
  expect(webOf('zorb', 'blip').map(({ picture }) => picture)).toEqual(['grass', 'rabbit']);
});

test('every picture is in the docs', () => {
  const docs = read('docs/developers/ecosystem-file.md');
  expect(PICTURES.filter(({ id }) => !docs.includes(`\`${id}\``))).toEqual([]);
});

test('the kelp forest is a sea, and the pond is not', () => {
  expect(sceneryOf(ready('kelp-forest')).isSea).toBe(true);
  expect(sceneryOf(ready('pond')).isSea).toBe(false);
});

test('a meadow, a forest and a desert each have their own bare ground', () => {
  expect(new Set(['grass', 'oak', 'cactus'].map((plant) => sceneryOf(webOf(plant, 'hare')).land)).size).toBe(3);
});

function traced(...rows) {
  const outline = (steps) => ({
    steps,
    moveTo: (...at) => steps.push(at),
    lineTo: (...at) => steps.push(at),
    rect: (...box) => steps.push(box),
  });
  const [water, shore] = [outline([]), outline([])];
  const terrain = Int8Array.from(rows.join(''), (sign) => groundCode(sign === '~' ? 'water' : 'land'));
  traceWater(terrain, water, shore);
  return { water: water.steps, shore: shore.steps };
}

test('the shore of one wet square passes through the middles of its four sides', () => {
  expect(new Set(traced('...', '.~.', '...').shore.map(String))).toEqual(new Set(['1.5,1', '2,1.5', '1.5,2', '1,1.5']));
});

test('open water runs past the edges of the board, and has no shore', () => {
  expect(traced('~~', '~~')).toEqual({ water: [-0.5, 0.5, 1.5].map((top) => [-0.5, top, 3, 1]), shore: [] });
});
