import { describe, expect, test } from 'vitest';
import { ecosystem, ecosystemFrom } from '../../shared/models/ecosystem/index.ts';
import { codeOfFounder, codeOfYoung, secondCopiesIn } from '../../shared/models/ecosystem/inheritance.ts';
import { CHANGE_PARTS, MEAN_UNIT } from '../../shared/models/genes.ts';
import { Random } from '../../shared/models/random.ts';
import { resolveParams } from '../../shared/models/setup.ts';
import { applyEdit } from '../../shared/runs/edits.ts';
import { changeBetween, selectionOf } from '../../shared/runs/selection.ts';
import { randomEdit, seeded } from '../support/random-commands.ts';
import { COAT, miceAndHawks, threeGenes } from '../support/webs.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const miceIn = (world) => world.details().animals.filter(({ species }) => species === 'mouse');
const start = (file, seed = 1) => ecosystemFrom(file).start({ seed });

function run(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) world.step();
  return world;
}

describe('inheritance agrees with the textbook', () => {
  const gene = { alleles: [0, 10_000], inherited: true, start: 3000, mutation: 0 };
  const HETEROZYGOUS = 1;

  function expectShares(codes, expected) {
    for (const [copies, share] of expected.entries())
      expect(mean(codes.map((code) => Number(secondCopiesIn(code) === copies)))).toBeCloseTo(share, 2);
  }

  /** Each young has two parents drawn with replacement, as in the Wright–Fisher model. */
  const nextGeneration = (codes, random) =>
    codes.map(() => codeOfYoung(gene, random.pick(codes), random.pick(codes), random));

  test('two heterozygous parents give 1:2:1', () => {
    const random = Random.seeded(1);
    expectShares(
      times(100_000, () => codeOfYoung(gene, HETEROZYGOUS, HETEROZYGOUS, random)),
      [0.25, 0.5, 0.25],
    );
  });

  test('random mating at a frequency of 0.3 gives the Hardy–Weinberg shares', () => {
    const random = Random.seeded(2);
    const homozygous = times(100_000, (at) => (at < 30_000 ? 3 : 0));
    expectShares(nextGeneration(homozygous, random), [0.49, 0.42, 0.09]);
    expectShares(
      times(100_000, () => codeOfFounder(gene, random)),
      [0.49, 0.42, 0.09],
    );
  });

  test('among 20 animals, a neutral allele with 4 copies fixes one time in ten', () => {
    const random = Random.seeded(3);
    const fixed = times(3000, () => {
      let codes = times(20, (at) => (at < 4 ? HETEROZYGOUS : 0));
      while (sum(codes.map(secondCopiesIn)) % 40 !== 0) codes = nextGeneration(codes, random);
      return Number(codes[0] === 3);
    });
    // The standard error is 0.0055.
    expect(Math.abs(mean(fixed) - 0.1)).toBeLessThan(0.015);
  });

  test('among 20 animals, heterozygosity falls from 0.5 to 0.3013 in 20 generations', () => {
    const random = Random.seeded(4);
    const heterozygosities = times(3000, () => {
      let codes = times(20, (at) => [0, 1, 2, 3][at % 4]);
      for (let generation = 0; generation < 20; generation++) codes = nextGeneration(codes, random);
      const frequency = sum(codes.map(secondCopiesIn)) / 40;
      return 2 * frequency * (1 - frequency);
    });
    // The standard error is 0.0033.
    expect(Math.abs(mean(heterozygosities) - 0.3013)).toBeLessThan(0.01);
  });

  test('a continuous gene gives its parents’ mean, with the variation that is asked for', () => {
    const random = Random.seeded(5);
    const young = times(50_000, () => codeOfYoung({ inherited: true, variation: 700 }, 3000, 6000, random) / 100);
    expect(mean(young)).toBeCloseTo(45, 0);
    expect(Math.sqrt(mean(young.map((value) => (value - 45) ** 2)))).toBeCloseTo(7, 1);
  });

  test('a copy mutates as often as is asked', () => {
    const random = Random.seeded(6);
    const young = times(100_000, () => codeOfYoung({ ...gene, mutation: 500 }, 0, 0, random));
    expect(mean(young.map(secondCopiesIn)) / 2).toBeCloseTo(0.05, 2);
  });
});

describe('whatever is done to a world', () => {
  const model = ecosystemFrom(threeGenes());

  function playEach(watch) {
    for (let seed = 1; seed <= 6; seed++) {
      const random = seeded(seed);
      const params = resolveParams(model, {});
      const board = { model, params, world: model.create(params, seed) };
      const look = watch(board);
      for (let turn = 0; turn < 80; turn++) {
        const edit = random.percent(15) ? randomEdit(random, board) : undefined;
        if (edit) board.params = applyEdit(board, edit);
        else board.world.step();
        look(board.world, edit);
        if (random.percent(10)) board.world = model.restore(board.world.keyframe(), board.params);
      }
    }
  }

  test('the causes add up to the change in each mean, exactly and as they are shown', () => {
    playEach(() => (world) => {
      for (const gene of [0, 1, 2]) {
        const report = world.trait(gene);
        expect(sum(CHANGE_PARTS.map((part) => report.parts[part]))).toBe(report.mean - report.meanAtStart);
        const { whole, parts } = changeBetween(undefined, report);
        expect(sum(Object.values(parts))).toBeCloseTo(whole, 9);
      }
    });
  });

  test('the mean, the copies and the histogram are those of the living', () => {
    playEach(() => (world) => {
      const mice = miceIn(world);
      expect(sum(world.trait(1).bars)).toBe(mice.length);
      expect(world.trait(0).copies[1]).toBe(
        mice.flatMap(({ genes }) => genes.coat).filter((id) => id === 'dark').length,
      );
      if (mice.length > 0)
        expect(world.trait(1).mean / MEAN_UNIT).toBeCloseTo(mean(mice.map(({ genes }) => genes.legs)), 5);
    });
  });

  test('no animal’s genes ever change', () => {
    playEach(() => {
      const known = new Map();
      return (world) => {
        const mice = miceIn(world);
        for (const { id, genes } of mice) if (!known.has(id)) known.set(id, String(Object.values(genes)));
        expect(mice.filter(({ id, genes }) => known.get(id) !== String(Object.values(genes)))).toEqual([]);
      };
    });
  });

  test('a copy that follows by diffs stays the same, family trees included', () => {
    playEach((board) => {
      let copy = model.restore(board.world.keyframe(), board.params);
      const stateOf = (world) => JSON.stringify([world.trait(0), miceIn(world).map(({ id }) => world.familyOf(id))]);
      return (world, edit) => {
        if (edit) copy = model.restore(world.keyframe(), board.params);
        else copy.applyDiff(world.diff());
        expect(stateOf(copy)).toBe(stateOf(world));
      };
    });
  });
});

describe('on the board', () => {
  test('each cause is booked as what it was', () => {
    const { parts } = run(start(miceAndHawks()), 100).trait(0);
    expect(parts.eaten).toBeGreaterThan(10 * MEAN_UNIT);
    expect(parts.disturbed).toBe(0);
    expect(run(start(miceAndHawks([COAT], {}, { hawks: 0 })), 30).trait(0).parts.eaten).toBe(0);
  });

  test('a young has one copy from each parent, and its tree goes back to its grandparents', () => {
    const world = run(start(miceAndHawks([{ ...COAT, start: { dark: 50 } }])), 90);
    const families = miceIn(world).map(({ id }) => world.familyOf(id));
    for (const { genes, parents } of families) {
      expect(parents[0].id).not.toBe(parents[1].id);
      for (const at of [0, 1]) expect(parents[at].genes[0].alleles).toContain(genes[0].alleles[at]);
    }
    expect(families.filter(({ parents }) => parents.every((parent) => parent.parents)).length).toBeGreaterThan(100);
  });

  test('an animal with genes and no mate has no young', () => {
    const alone = (genes) =>
      Math.max(
        ...times(
          20,
          (seed) => run(start(miceAndHawks(genes, { size: 12 }, { mice: 1, hawks: 0 }), seed), 20).counts[1],
        ),
      );
    expect([alone([COAT]), alone([]) > 1]).toEqual([1, true]);
  });

  test.for([true, false])('a mutation gives one young one copy, which shows only if it is dominant: %s', (dominant) => {
    const model = ecosystemFrom(miceAndHawks([{ ...COAT, start: { dark: 0 } }]));
    const params = resolveParams(model, {});
    const world = model.create(params, 1);
    applyEdit({ model, params, world }, { type: 'disturb', kind: 'mutation', species: 'mouse', amount: 1, dominant });
    const { copies, bars, mutationsDue } = run(world, 1).trait(0);
    expect([copies[1], bars[10], mutationsDue]).toEqual([1, Number(dominant), 0]);
  });

  test('a mutation that changes which allele is dominant leaves the family trees as they were', () => {
    const model = ecosystemFrom(miceAndHawks([{ ...COAT, dominant: undefined, start: { dark: 2 } }], { shade: 0 }));
    const params = resolveParams(model, {});
    const world = model.create(params, 2);
    const treesIn = (one) => miceIn(one).map(({ id }) => one.familyOf(id));
    for (let tick = 0; tick < 400 && world.trait(0).copies[1] > 0; tick++) world.step();
    const before = treesIn(world);
    expect(JSON.stringify(before)).toContain('"value":50');
    applyEdit(
      { model, params, world },
      { type: 'disturb', kind: 'mutation', species: 'mouse', amount: 1, dominant: true },
    );
    expect(world.trait(0).dominant).toBe(1);
    expect(treesIn(model.restore(world.keyframe(), params))).toEqual(before);
  });

  test('a disease spares those who resist it', () => {
    const gene = { id: 'blood', alleles: { weak: 0, strong: 100 }, dominant: 'strong', resists: 100 };
    const world = start(miceAndHawks([gene]));
    const strong = world.trait(0).bars[10];
    world.disturb({ kind: 'disease', species: 1, amount: 100 });
    expect([world.counts[1], world.trait(0).mean]).toEqual([strong, 100 * MEAN_UNIT]);
  });

  test('a cost raises what a tick uses, and a food that does not suit is left alone', () => {
    const afterATick = (gene) =>
      run(start(miceAndHawks([{ id: 'a', spread: 0, ...gene }], {}, { hawks: 0 })), 1).energy()[1].total;
    const [usual, costly] = [afterATick({ start: 50 }), afterATick({ start: 50, costs: 40 })];
    expect(costly.spent / usual.spent).toBeCloseTo(1.2, 1);
    expect(afterATick({ start: 100, suits: { grass: 30 } }).takenIn).toBe(0);
    expect(afterATick({ start: 65, suits: { grass: 30 } }).takenIn / usual.takenIn).toBeCloseTo(0.5, 2);
  });

  test('the two islands’ mice never leave their own island', () => {
    const { animals } = run(ecosystem.start({ preset: 'two-islands', seed: 1 }), 50).details();
    expect(animals.filter(({ species, col }) => (species === 'small') !== col < 13)).toEqual([]);
  });
});

test('a change is put down to selection only if few runs without the gene’s effects moved as far', () => {
  const trial = (change) => ({
    traits: [0, change].map((by) => ({ mean: (50 + by) * MEAN_UNIT, bars: [change === undefined ? 0 : 1] })),
  });
  const verdict = (own, others) => selectionOf([own, ...others].map(trial)).verdict;
  const chance = times(100, (at) => (at % 2 ? at : -at) / 10);
  expect([9.6, -9.6, 9.5, 0].map((own) => verdict(own, chance))).toEqual([
    'beyondChance',
    'beyondChance',
    'withinChance',
    'withinChance',
  ]);
  expect([verdict(undefined, chance), verdict(30, [1, 2, undefined])]).toEqual(['gone', 'tooFew']);
});

test('the order in which a file lists its alleles does not change its run', () => {
  const reversed = { ...COAT, alleles: { dark: 100, light: 0 } };
  const [one, other] = [COAT, reversed].map((gene) => run(start(miceAndHawks([gene])), 10).keyframe());
  expect(other).toEqual(one);
});

test.each([
  [{ ...COAT, hides: 170 }, /hides must be a number from 0 to 100/],
  [{ ...COAT, hide: 70 }, /"hide".*hides/],
  [{ ...COAT, dominant: 'black' }, /dominant must be light or dark/],
  [{ ...COAT, alleles: { light: 0 } }, /exactly two/],
  [{ ...COAT, alleles: { light: 0, dark: 'black' } }, /alleles "dark"/],
  [{ ...COAT, start: 10 }, /"start" must name an allele/],
  [{ ...COAT, start: { drak: 10 } }, /"drak", which is not one of its alleles/],
  [{ ...COAT, start: { dark: 10, light: 10 } }, /add up to 100/],
  [{ ...COAT, spread: 5 }, /"spread" is only for a gene without "alleles"/],
  [{ id: 'coat', mutation: 1 }, /"mutation" is only for a gene with "alleles"/],
  [{ id: 'coat', suits: { hawk: 5 } }, /"hawk", which this species does not eat/],
])('the faulty gene %j is refused in one line, with its species and the cause', (gene, cause) => {
  const read = () => ecosystemFrom(miceAndHawks([gene]));
  expect(read).toThrow(/^Species "mouse": gene "coat": [^\n]+$/);
  expect(read).toThrow(cause);
});
