import { describe, expect, test } from 'vitest';
import { Community } from '../../shared/models/ecosystem/community.ts';
import { ecosystem, ecosystemFrom } from '../../shared/models/ecosystem/index.ts';
import { BARRIER, ENERGY_UNIT, kindsOf, LAND } from '../../shared/models/ecosystem/kinds.ts';
import { readEcosystem } from '../../shared/models/ecosystem/read.ts';
import { runTick } from '../../shared/models/ecosystem/tick.ts';
import { Random } from '../../shared/models/random.ts';
import { groundCode, NOTHING } from '../../shared/models/scene.ts';
import { modelOfPreset, resolveParams } from '../../shared/models/setup.ts';

const file = (species, board = {}) => ({ format: 'wildlife-ecosystem', size: 11, ...board, species });
const plant = (id, traits = {}) => ({ id, kind: 'plant', ...traits });
const animal = (id, eats, traits = {}) => ({ id, kind: 'animal', eats, breed: 0, ...traits });
const range = (count) => Array.from({ length: count }, (_, at) => at);
const sum = (values) => values.reduce((a, b) => a + b, 0);

const start = (species, board, seed = 1) => ecosystemFrom(file(species, board)).start({ seed });

function run(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) world.step();
  return world;
}

/** Bare land of 11×11, on which a test puts grass, sheep and wolves by hand. Square 60 is the middle. */
function scene({ grass = {}, sheep = {}, wolf = {}, seed = 1 } = {}) {
  const kinds = kindsOf(
    readEcosystem(
      file([plant('grass', grass), animal('sheep', { grass: 5 }, sheep), animal('wolf', { sheep: 20 }, wolf)]),
    ),
  );
  const community = new Community(11, true, kinds, Random.seeded(seed));
  for (const square of range(121)) community.field.setTerrain(square, LAND);
  return {
    community,
    counts: community.counts,
    grass(square) {
      community.sow(square, 0);
      community.grow(square, 0);
    },
    sheep: (square, energy = 50) => community.add(kinds[1], square, energy * ENERGY_UNIT),
    wolf: (square, energy = 50) => community.add(kinds[2], square, energy * ENERGY_UNIT),
    step(ticks = 1) {
      for (let tick = 0; tick < ticks; tick++) runTick(community);
      return community.counts;
    },
  };
}

const energyOf = ({ energy }) => energy / ENERGY_UNIT;

/** Of 200 seeds, how many it holds for. */
const times = (holds) => range(200).filter(holds).length;

describe('traits', () => {
  test('an eaten plant is grown again after regrow ticks', () => {
    const board = scene({ grass: { regrow: 4 }, sheep: { speed: 0, lifespan: 1 } });
    board.grass(60);
    board.sheep(60);
    const grown = range(6).map(() => board.step()[0]);
    expect(grown).toEqual([0, 0, 0, 0, 1, 1]);
  });

  test('share divides the ground', () => {
    const plants = [plant('a', { share: 25, regrow: 1 }), plant('b', { share: 50, regrow: 1 })];
    expect(run(start(plants, { size: 20 }), 2).counts).toEqual([100, 200]);
  });

  test('upkeep is spent in each tick, and an animal starves below 0, not at it', () => {
    const board = scene({ sheep: { upkeep: 2.5 } });
    const sheep = board.sheep(60, 5);
    board.step(2);
    expect([energyOf(sheep), board.counts[1]]).toEqual([0, 1]);
    board.step();
    expect(board.counts[1]).toBe(0);
  });

  test('speed is the most moves in a tick, and food stops them', () => {
    const distances = range(200).map((seed) => {
      const board = scene({ sheep: { speed: 3 }, seed });
      const sheep = board.sheep(60);
      board.step();
      return Math.abs(sheep.rows) + Math.abs(sheep.cols);
    });
    expect(new Set(distances)).toEqual(new Set([1, 3]));
    const board = scene({ sheep: { speed: 3 } });
    const sheep = board.sheep(60);
    board.grass(61);
    board.step();
    expect([sheep.square, energyOf(sheep)]).toEqual([61, 54]);
  });

  test.each([
    [3, 200, 200],
    [2, 25, 75],
  ])('with sight %i, food three squares off draws it %i to %i times of 200', (sight, least, most) => {
    const drawn = times((seed) => {
      const board = scene({ sheep: { sight }, seed });
      const sheep = board.sheep(60);
      board.grass(63);
      board.step();
      return sheep.square === 61;
    });
    expect(drawn).toBeGreaterThanOrEqual(least);
    expect(drawn).toBeLessThanOrEqual(most);
  });

  test('it never steps towards a hunter in sight, even for food', () => {
    for (const sight of [1, 3]) {
      const towards = times((seed) => {
        const board = scene({ sheep: { sight }, wolf: { speed: 0 }, seed });
        const sheep = board.sheep(60);
        board.grass(61);
        board.wolf(60 + sight);
        board.step();
        return sheep.square === 61;
      });
      expect(towards).toBe(0);
    }
  });

  test('catch is the chance of taking what it has reached', () => {
    const kills = (percent) =>
      times((seed) => {
        const board = scene({ sheep: { speed: 0 }, wolf: { catch: percent }, seed });
        board.sheep(61);
        board.wolf(60);
        board.step();
        return board.counts[1] === 0;
      });
    expect([kills(0), kills(100)]).toEqual([0, 200]);
    expect(Math.abs(kills(30) - 60)).toBeLessThan(20);
  });

  test('a full animal leaves its food', () => {
    const mealsAt = (energy) => {
      const board = scene({ sheep: { speed: 0, full: 20 } });
      const sheep = board.sheep(60, energy);
      board.grass(60);
      board.step();
      return sheep.meals;
    };
    expect([mealsAt(20), mealsAt(21)]).toEqual([1, 0]);
  });

  test('it breeds only with breedAt, and gives the young half', () => {
    const after = (energy) => {
      const board = scene({ sheep: { breed: 100, breedAt: 10 } });
      board.sheep(60, energy);
      board.step();
      return board.community.alive.map(energyOf);
    };
    expect([after(10), after(11)]).toEqual([[9], [5, 5]]);
  });

  test('crowding counts the others within three squares', () => {
    const youngWith = (others) => {
      const board = scene({ sheep: { breed: 100, speed: 0, breedAt: 10, crowding: 2 } });
      board.sheep(60);
      for (const square of others) board.sheep(square, 5);
      board.step();
      return board.counts[1] - others.length - 1;
    };
    expect([youngWith([63]), youngWith([63, 24]), youngWith([63, 64])]).toEqual([1, 0, 1]);
  });

  test('dens stop births at that many', () => {
    const board = scene({ sheep: { breed: 100, dens: 7 } });
    board.sheep(60, 1000);
    board.step(10);
    expect(board.counts[1]).toBe(7);
  });

  test('it dies at its lifespan', () => {
    const board = scene({ sheep: { lifespan: 3 } });
    board.sheep(60);
    expect(range(3).map(() => board.step()[1])).toEqual([1, 1, 0]);
  });

  test('it eats the richest food on its square, and only that', () => {
    const board = scene({ sheep: { speed: 0, full: 1 }, wolf: { speed: 0, eats: { grass: 3, sheep: 20 } } });
    board.grass(60);
    board.sheep(60);
    const wolf = board.wolf(60);
    board.step();
    expect([energyOf(wolf), board.counts]).toEqual([69, [1, 0, 1]]);
  });

  test('barriers on every side keep it still', () => {
    const board = scene({ sheep: { speed: 3 } });
    for (const square of [49, 59, 61, 71]) board.community.field.setTerrain(square, BARRIER);
    const sheep = board.sheep(60);
    board.step(5);
    expect(sheep.square).toBe(60);
  });
});

test.each([
  [
    'two grazers',
    (ids) => [plant('p', { regrow: 12 }), ...ids.map((id) => animal(id, { p: 5 }, { count: 25, breed: 8 }))],
  ],
  [
    'two prey',
    (ids) => [
      plant('p', { regrow: 2 }),
      ...ids.map((id) => animal(id, { p: 5 }, { count: 150 })),
      animal('c', { a: 9, b: 9 }, { count: 15 }),
    ],
  ],
])('a place in the list does not decide between %s', (_, species) => {
  const leads = range(300).map((seed) => {
    const [, first, second] = run(start(species(['a', 'b']), {}, seed), 12).counts;
    return first - second;
  });
  // The mean over its standard error, were there no lead.
  expect(Math.abs(sum(leads)) / Math.hypot(...leads)).toBeLessThan(3);
});

test('no animal enters a barrier, leaves its habitat or crosses a wall', () => {
  const map = ['...#~~~', '...#~~~', '...#~~~', '#######', '...~~~~', '...~~~~', '...~~~~'];
  const traits = { count: 30, breed: 5, speed: 4, sight: 3, upkeep: 0.2 };
  const habitats = ['land', 'water', 'both'];
  const species = [
    plant('p', { habitat: 'both' }),
    ...habitats.map((habitat) => animal(`in ${habitat}`, { p: 5 }, { ...traits, habitat })),
  ];
  const world = start(species, { size: 14, edges: 'walls', map });
  const { terrain } = world.ground();
  const allowed = [[], ['land'], ['water'], ['land', 'water']].map((grounds) => grounds.map(groundCode));
  const penOf = (square) => (square >= 6 * 14 ? 'south' : square % 14 < 6 ? 'west' : 'east');
  for (let tick = 0; tick < 60; tick++) {
    const pens = new Map(world.crowd().map(({ piece, square }) => [piece.id, penOf(square)]));
    world.step();
    const strays = world
      .crowd()
      .filter(
        ({ piece, square }) =>
          !allowed[piece.species].includes(terrain[square]) || (pens.get(piece.id) ?? penOf(square)) !== penOf(square),
      );
    expect(strays).toEqual([]);
  }
  expect(Math.min(...world.counts.slice(1))).toBeGreaterThan(0);
});

test('births stop at four animals for each square, and the world says so', () => {
  const world = start([plant('p', { regrow: 1 }), animal('a', { p: 1000 }, { count: 10, breed: 100, upkeep: 0.01 })], {
    size: 10,
  });
  expect(run(world, 2).remark()).toBeUndefined();
  expect(run(world, 8).counts[1]).toBe(400);
  expect(world.remark()).toMatchObject({ key: 'remark.overflowing' });
  world.disturb({ kind: 'release', species: 1, amount: 20 });
  world.paint([0], 1);
  expect(world.counts[1]).toBe(400);
});

/** Steps, with every kind of paint and disturbance among them. */
function* upheavals(model) {
  const random = Random.seeded(7);
  const species = () => random.below(model.species.length);
  const brushes = [NOTHING, ...['land', 'water', 'barrier'].map(groundCode), ...model.species.keys()];
  const edits = [
    ...brushes.map((brush) => {
      const squares = range(60).map(() => random.below(2500));
      return (world) => world.paint(squares, brush);
    }),
    ...['remove', 'release', 'disease', 'fire', 'remove', 'release', 'disease', 'drought'].map((kind) => {
      const disturbance = { kind, species: species(), amount: 15 };
      return (world) => world.disturb(disturbance);
    }),
  ];
  for (const edit of edits) yield* [undefined, undefined, undefined, edit, undefined];
}

describe.each(ecosystem.presets.map(({ id }) => id))('through paint and disturbances in %s', (preset) => {
  const model = modelOfPreset(ecosystem, preset);
  const params = resolveParams(model, {});

  test('energy is conserved exactly, and the counts are of what is on the board', () => {
    const world = model.create(params, 3);
    for (const edit of upheavals(model)) {
      if (edit) edit(world);
      else world.step();
      const levels = world.energy();
      const animals = levels.filter(({ level }) => level > 0);
      expect(animals.map(({ total }) => total.brought + total.takenIn)).toEqual(
        animals.map(({ total, stored }) => total.spent + stored + total.passedOn + total.lost),
      );
      expect(sum(animals.map(({ total }) => total.takenIn - total.fromBodies))).toBe(
        sum(levels.map(({ total }) => total.passedOn)),
      );
      const seen = model.species.map(() => 0);
      for (const species of [...world.ground().plants, ...world.crowd().map(({ piece }) => piece.species)])
        if (species !== NOTHING) seen[species]++;
      expect(world.counts).toEqual(seen);
    }
  });

  test('a keyframe and the diffs after it give the same world', () => {
    const world = run(model.create(params, 4), 10);
    const copies = [model.restore(world.keyframe(), params)];
    for (const edit of upheavals(model)) {
      if (edit) {
        for (const one of [world, ...copies]) edit(one);
        copies[1] = model.restore(world.keyframe(), params);
      } else {
        world.step();
        for (const copy of copies) copy.applyDiff(world.diff());
        expect(world.diff().length).toBeLessThanOrEqual(1200);
      }
    }
    const stateOf = (one) => JSON.stringify([one.keyframe().join(), one.details(), one.energy(), one.tally.total]);
    expect(copies.map(stateOf)).toEqual([stateOf(world), stateOf(world)]);
  });
});

test('a copy that has drifted refuses a diff', () => {
  const [world, other] = [1, 2].map((seed) => ecosystem.start({ seed }));
  expect(() => other.applyDiff(run(world, 1).diff())).toThrow('drifted');
});

test.each([
  ['an unknown food', [animal('sheep', ['gras'])], /sheep.*gras.*unknown food/],
  ['a repeated id', [animal('sheep', ['grass']), animal('sheep', ['grass'])], /sheep.*used twice/],
  ['a plant that eats', [plant('ivy', { eats: ['grass'] })], /ivy.*cannot eat/],
  ['an animal with nothing to eat', [animal('sheep', [])], /sheep.*nothing to eat/],
  ['food in another habitat', [animal('fish', ['grass'], { habitat: 'water' })], /fish.*nothing to eat/],
  ['a number out of range', [animal('sheep', ['grass'], { breed: 101 })], /sheep.*breed.*0 to 100.*101/],
  ['no upkeep', [animal('sheep', ['grass'], { upkeep: 0 })], /sheep.*upkeep/],
  ['an energy out of range', [animal('sheep', { grass: -1 })], /sheep.*grass.*-1/],
  ['a misspelt trait', [animal('sheep', ['grass'], { sped: 2 })], /sheep.*sped/],
  ['a line break in a food', [animal('sheep', ['gra\nss'])], /sheep.*unknown food/],
])('a file with %s gets one line that names the species and the cause', (_, species, wording) => {
  expect(() => ecosystemFrom(file([plant('grass'), ...species]))).toThrow(new RegExp(`^.*${wording.source}.*$`));
});
