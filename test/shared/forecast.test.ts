import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foodChain } from '../../shared/library.ts';
import { MODELS } from '../../shared/models/index.ts';
import { modelOfPreset } from '../../shared/models/setup.ts';
import { forecast } from '../../shared/runs/forecast.ts';
import { Replay } from '../../shared/runs/replay.ts';
import { startRun } from '../../shared/runs/start.ts';
import { randomEdit, seeded } from '../support/random-commands.ts';

const SIZE = 8;
const SQUARES = [...Array(SIZE ** 2).keys()];

function smallRun(model, preset, seed) {
  const counts = model.parameters.filter(({ key }) => key.startsWith('count.')).map(({ key }) => [key, 3]);
  return startRun(model, { seed, preset, params: { size: SIZE, ...Object.fromEntries(counts) } }, 200).run;
}

test.each(MODELS.flatMap((model) => model.presets.map(({ id }) => [model.id, id, modelOfPreset(model, id)])))(
  'in %s (%s), a forecast equals what the next tick does, recorded changes included',
  (_id, preset, model) => {
    let painted = 0;
    fc.assert(
      fc.property(fc.nat(1e6), (seed) => {
        const random = seeded(seed);
        const replay = new Replay(model, smallRun(model, preset, seed));
        for (let tick = 1; tick <= 6; tick++) {
          const edits = Array.from({ length: random.below(4) }, () => randomEdit(random, replay));
          replay.run.changes.push(...edits.map((edit) => ({ ...edit, tick })));
          const said = SQUARES.map((square) => forecast(replay, square, edits));
          replay.step();
          said.forEach(({ becomes, summary }, square) => {
            if (becomes === undefined) return;
            const piece = replay.world.pieceAt(square);
            expect([becomes?.species, becomes?.label]).toEqual([piece?.species, piece?.label]);
            painted += Number(summary.includes('a change that someone made'));
          });
        }
      }),
      { seed: 1, numRuns: 25 },
    );
    expect(painted).toBeGreaterThan(0);
  },
);

test('a killed animal is marked on the square where it was taken', () => {
  const world = foodChain.start({ seed: 2, preset: 'living' });
  world.step();
  const { kills } = world.details();
  expect(kills.length).toBeGreaterThan(10);
  expect(kills.map(({ prey }) => world.farewell(prey).square)).toEqual(kills.map(({ row, col }) => row * 50 + col));
});

test('nothing says that a cricket starves, or that there is no prey where there is', () => {
  const params = { 'hunger.cricket': 1, 'count.frog': 0, 'count.bird': 0 };
  const world = foodChain.start({ params });
  const cricket = foodChain.rules({ ...smallRun(foodChain, 'classic', 1).params, ...params })[1];
  world.step();
  expect(cricket.lines.at(-1)).toBe('Dies of old age after 1 tick.');
  expect(world.motion().journeys.find(({ piece }) => piece.species === 0).fate).toBe('Died of old age');
  const harmless = Object.fromEntries(['frog', 'bird', 'mouse', 'snake', 'hunter'].map((id) => [`reach.${id}`, 0]));
  expect(foodChain.start({ params: harmless }).ending().message).toBe(
    'Every species is still alive; those that have prey left have a reach of 0',
  );
});
