// What the Energy view, Births and deaths, and "died out" say is true of any run, whatever was done to it.
import { describe, expect, test } from 'vitest';
import { budgetsOf } from '../../client/features/energy/budget.ts';
import { ecosystem, ecosystemFrom, foodChain, plain } from '../../shared/library.ts';
import { modelOfPreset, resolveParams } from '../../shared/models/setup.ts';
import { emptyChart, recordSample } from '../../shared/runs/chart.ts';
import { applyEdit } from '../../shared/runs/edits.ts';
import { startRun } from '../../shared/runs/start.ts';
import { runTrial } from '../../shared/runs/trial.ts';
import { randomEdit, seeded } from '../support/random-commands.ts';
import { meadow, threeGenes } from '../support/webs.ts';

const small = (model, preset, params) => ({ model: modelOfPreset(model, preset), preset, params });
const ECOSYSTEMS = [
  small(ecosystem, 'kelp-forest', { size: 16, 'count.urchin': 20, 'count.otter': 10 }),
  small(ecosystem, 'yellowstone', { size: 20, 'count.elk': 30, 'count.beaver': 8, 'count.wolf': 12 }),
  small(ecosystem, 'pond', { size: 24 }),
  { model: ecosystemFrom(threeGenes()) },
];
const VERSION_1 = { model: ecosystemFrom(meadow()) };
const GIVEN = [
  small(plain, 'classic', { size: 8 }),
  small(plain, 'coexistence', { size: 12 }),
  small(foodChain, 'living', { size: 26 }),
];

/** Plays a few seeds of each world with edits of every kind, and calls `look` after each step and each edit. */
function playEach(worlds, watch) {
  for (const { model, preset, params: chosen } of worlds) {
    for (let seed = 1; seed <= 4; seed++) {
      const random = seeded(seed);
      const params = resolveParams(model, { preset, params: chosen });
      const board = { model, params, world: model.create(params, seed) };
      const look = watch(board);
      for (let turn = 0; turn < 120; turn++) {
        const edit = random.percent(15) ? randomEdit(random, board) : undefined;
        if (edit) board.params = applyEdit(board, edit);
        else board.world.step();
        // Every figure must survive a checkpoint too.
        if (random.percent(5)) board.world = model.restore(board.world.keyframe(), board.params);
        look(board.world, edit);
      }
    }
  }
}

const sum = (values) => values.reduce((a, b) => a + b, 0);

describe('energy', () => {
  test('of each species is all accounted for, plants included', () => {
    playEach([...ECOSYSTEMS, VERSION_1], () => (world) => {
      for (const { total, stored } of world.energy())
        expect(total.brought + total.takenIn).toBe(total.spent + total.passedOn + total.lost + stored);
    });
  });

  test('that is eaten is just what the food passed on', () => {
    playEach(ECOSYSTEMS, () => (world) => {
      const accounts = world.energy();
      expect(sum(accounts.map(({ level, total }) => (level > 0 ? total.takenIn : 0)))).toBe(
        sum(accounts.map(({ total }) => total.passedOn)),
      );
    });
  });

  test.each([
    [1, 20],
    [2, 3],
  ])('from a prey that holds 3 is, in version %i, a meal of %i', (version, meal) => {
    const still = { kind: 'animal', count: 1, breed: 0, upkeep: 0.01, speed: 0 };
    const world = ecosystemFrom({
      format: 'wildlife-ecosystem',
      version,
      size: 1,
      species: [
        { id: 'grass', kind: 'plant', share: 0 },
        { id: 'rabbit', ...still, eats: { grass: 1 } },
        { id: 'fox', ...still, eats: { rabbit: 20 } },
      ],
    }).start();
    const [rabbit] = world.community.animals;
    rabbit.energy = 3 * 256 + rabbit.kind.upkeep;
    world.step();
    expect(world.energy()[2].total.takenIn).toBe(meal);
  });

  test.each(['total', 'lately'])('adds up as it is shown, for the span "%s"', (span) => {
    const tenths = (...figures) => sum(figures.map((figure) => Math.round(figure * 10)));
    playEach([...ECOSYSTEMS, VERSION_1], () => (world) => {
      const accounts = world.energy();
      for (const { level, percentPassedOn, ...shown } of budgetsOf(accounts, span)) {
        const { takenIn, brought, fromStore, used, passedOn, lost, stored, total } = shown;
        expect(tenths(takenIn, brought, fromStore)).toBe(tenths(used, passedOn, lost, stored));
        expect(Math.min(...Object.values(shown))).toBeGreaterThanOrEqual(0);
        if (level === 0) expect(used).toBe(0);
        if (total > 0) expect(Math.abs(percentPassedOn - (100 * passedOn) / total)).toBeLessThanOrEqual(0.501);
        // Rounding moves no figure by more than three of its steps.
        const exact = (entry) => sum(accounts.map((one) => (one.level === level ? one[span][entry] : 0)));
        const off = [used - exact('spent'), passedOn - exact('passedOn'), lost - exact('lost')].map(Math.abs);
        expect(Math.max(...off)).toBeLessThanOrEqual(span === 'total' ? 3 : 0.3);
      }
    });
  });
});

test('births and deaths add up to the change in each count, in the latest tick and in the whole run', () => {
  playEach([...GIVEN, ...ECOSYSTEMS], ({ model, world: first }) => {
    const atStart = first.counts;
    let [beforeTick, last] = [atStart, atStart];
    return (world, edit) => {
      if (!edit) beforeTick = last;
      last = world.counts;
      const after = (before, events) =>
        before.map((count, species) => {
          const own = model.causes.filter((cause) => cause.species === species);
          return count + sum(own.map(({ event, kind }) => events[event] * (kind === 'birth' ? 1 : -1)));
        });
      expect(after(atStart, world.tally.total)).toEqual(last);
      expect(after(beforeTick, world.tally.latest)).toEqual(last);
    };
  });
});

test.each([
  [plain, 'drought', 'Dried up in a drought'],
  [plain, 'fire', 'Died in a fire'],
  [foodChain, 'disease', 'Died of disease'],
  [foodChain, 'release', 'Added by someone'],
])('a disturbance of a given model is listed under its own cause', (model, kind, label) => {
  const board = { model, world: model.start() };
  applyEdit(board, { type: 'disturb', kind, species: model.species[1].id, amount: 30 });
  expect(model.causes.filter(({ event }) => board.world.tally.total[event] > 0).map((cause) => cause.label)).toContain(
    label,
  );
});

describe('a species that has died out', () => {
  test('never comes back unless someone brings it', () => {
    let extinctions = 0;
    playEach([...GIVEN, ...ECOSYSTEMS], ({ model, world: first }) => {
      const chart = emptyChart(model.species.length);
      recordSample(chart, 0, first);
      return (world, edit) => {
        const before = chart.turns.length;
        recordSample(chart, chart.head + 1, world);
        const turns = chart.turns.slice(before);
        extinctions += turns.filter(({ alive }) => !alive).length;
        if (!edit) expect(turns.filter(({ alive }) => alive)).toEqual([]);
      };
    });
    expect(extinctions).toBeGreaterThan(20);
  });

  const trial = (changes, params) => {
    const { model, run } = startRun(ecosystem, { preset: 'kelp-forest', seed: 2, params }, 50);
    return runTrial(model, { run: { ...run, changes }, ticks: 74, samples: [45] });
  };

  test('is not a plant that is only bare', () => {
    const { samples, counts, extinctAt } = trial([
      { tick: 40, type: 'disturb', kind: 'drought', species: null, amount: 100 },
    ]);
    expect([samples[0][0], extinctAt[0]]).toEqual([0, null]);
    expect(counts[0]).toBeGreaterThan(0);
  });

  test('is a plant that has lost its roots', () => {
    expect(trial([{ tick: 40, type: 'disturb', kind: 'remove', species: 'kelp', amount: null }]).extinctAt[0]).toBe(40);
  });

  test('is not an invader that waits to be released', () => {
    expect(trial([], { 'count.otter': 0 })).toMatchObject({
      extinctAt: [null, null, null],
      survived: [true, true, false],
    });
  });
});
