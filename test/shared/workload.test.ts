// The work of a tick is counted here as the code really does it, and held to the bound that the models declare.
import { createRequire } from 'node:module';
import { describe, expect, onTestFinished, test } from 'vitest';
import { anySettings } from '../support/any-settings.ts';
import { seeded } from '../support/random-commands.ts';

// The built models, loaded by Node itself, are several times faster than anything loaded by the test runner.
const load = (path) => createRequire(import.meta.url)(`../../dist/shared/${path}.js`);
const { ecosystem, ecosystemFrom, foodChain, plain } = load('library');
const { DEFAULT_LIMITS } = load('engine/core/limits');
const { loadAtStart, whatToReduce, workOfStep } = load('models/workload');
const { modelOfPreset, resolveParams } = load('models/setup');
const { inWords } = load('text/message');
const { Field } = load('models/ecosystem/field');
const { Crowd } = load('models/ecosystem/crowd');
const { Field: FoodChainField } = load('models/food-chain/field');
const { PreyIndex } = load('models/food-chain/prey-index');

const LIMIT = DEFAULT_LIMITS.workPerTick;

/** Counts each look at a square or a block, each animal taken from a square, each comparison of a sort and each splice. */
function meter() {
  const counted = { work: 0 };
  const wrap = (prototype, name, call) => {
    const method = prototype[name];
    prototype[name] = function (...args) {
      return call(this, method, args);
    };
    onTestFinished(() => {
      prototype[name] = method;
    });
  };
  const looks = [
    [Field, 'nextTo'],
    [Field, 'squareAt'],
    [FoodChainField, 'squareAt'],
    [PreyIndex, 'search'],
    [PreyIndex, 'count'],
    [PreyIndex, 'consider'],
    [Crowd, 'nth'],
    [Crowd, 'add'],
    [Crowd, 'remove'],
  ];
  for (const [{ prototype }, name] of looks) {
    wrap(prototype, name, (self, method, args) => {
      counted.work++;
      return method.apply(self, args);
    });
  }
  wrap(Field.prototype, 'animalsAt', (self, method, [square, species]) => {
    const all = self.numbers.subarray(square * self.species, (square + 1) * self.species).reduce((a, b) => a + b);
    counted.work += all * (1 + Math.log2(all || 1));
    return method.call(self, square, species);
  });
  return (job) => {
    const before = counted.work;
    job();
    return counted.work - before;
  };
}

const WORLDS = ecosystem.presets.map(({ id }) => modelOfPreset(ecosystem, id));

test.each([
  ['the Plain', [plain], 10],
  ['the Food Chain', [foodChain], 40],
  ['an ecosystem', WORLDS, 60],
])('with any settings, a tick of %s that is let through takes no more work than was declared', (_, models, draws) => {
  const [random, workOf] = [seeded(23), meter()];
  let stepped = 0;
  for (let draw = 0; draw < draws; draw++) {
    const model = random.pick(models);
    const params = anySettings(random, model);
    if (workOfStep(loadAtStart(model, params)) > LIMIT) continue;
    const world = model.start({ seed: draw, params });
    for (let tick = 0; tick < 3; tick++, stepped++) {
      const declared = workOfStep({ model, params, counts: world.counts });
      if (declared > LIMIT) break;
      expect(
        workOf(() => world.step()),
        JSON.stringify(params),
      ).toBeLessThanOrEqual(declared);
    }
  }
  expect(stepped).toBeGreaterThan(draws);
});

describe('on one crowded square', () => {
  const crowded = (count, version = 2) =>
    ecosystemFrom({
      format: 'wildlife-ecosystem',
      version,
      size: 200,
      water: 99.998,
      species: [
        { id: 'grass', kind: 'plant' },
        { id: 'sheep', kind: 'animal', count, eats: ['grass'], upkeep: 0.01 },
        { id: 'wolf', kind: 'animal', count, eats: ['sheep', 'wolf'], upkeep: 0.01, catch: 30, breed: 20 },
      ],
    }).start();

  test('ten times the animals take little more than ten times the work', () => {
    const workOf = meter();
    const [few, many] = [500, 5000].map((count) => crowded(count)).map((world) => workOf(() => world.step()));
    expect(many / few).toBeLessThan(14);
  });

  test('the same animals are caught as when the square was sorted for each kill', () => {
    const world = crowded(1500, 1);
    for (let tick = 0; tick < 8; tick++) world.step();
    // From the release that did sort it.
    expect([world.counts, world.details().animals.reduce((sum, { id }) => sum + id, 0)]).toEqual([
      [0, 4349, 688],
      19721833,
    ]);
  });
});

test.each([
  ...ecosystem.presets.map(({ id }) => [id, modelOfPreset(ecosystem, id), 150]),
  ['living', foodChain, 110],
  ['coexistence', plain, 1],
])('%s at 200×200 stays within the limit through its first boom', (preset, model, ticks) => {
  const params = resolveParams(model, { preset, params: { size: 200 } });
  const world = model.start({ preset, params });
  for (let tick = 0; tick < ticks; tick++) {
    expect(workOfStep({ model, params, counts: world.counts })).toBeLessThan(LIMIT);
    world.step();
  }
});

test.each([
  [foodChain, 'living'],
  [ecosystem, 'pond'],
])('a step in parts pauses often, and gives the same world as a whole one', (model, preset) => {
  const [whole, inParts] = [0, 1].map(() => model.start({ preset }));
  for (let tick = 0; tick < 20; tick++) {
    whole.step();
    expect([...inParts.stepInParts()].length).toBeGreaterThan(3);
  }
  expect(Buffer.compare(inParts.keyframe(), whole.keyframe())).toBe(0);
});

test.each([
  [{ 'count.sheep': 80_000 }, '80,000 sheep. Use fewer sheep'],
  [{ 'count.sheep': 3000, 'sight.sheep': 10, 'speed.sheep': 5 }, 'Lower the sheep sight, or use fewer sheep'],
])('a board past the limit is told what to reduce', (values, advice) => {
  const start = loadAtStart(ecosystem, resolveParams(ecosystem, { params: { size: 200, ...values } }));
  expect(workOfStep(start)).toBeGreaterThan(LIMIT);
  expect(inWords(whatToReduce(start))).toContain(advice);
});
