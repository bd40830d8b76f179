import { describe, expect, test } from 'vitest';
import { ecosystem, ecosystemFrom, foodChain } from '../../shared/library.ts';
import { MODELS } from '../../shared/models/index.ts';
import { ALIVE } from '../../shared/models/players.ts';
import { Random } from '../../shared/models/random.ts';
import { fromRunFile, toRunFile } from '../../shared/runs/file.ts';
import { Replay } from '../../shared/runs/replay.ts';
import { startRun } from '../../shared/runs/start.ts';

const WORLDS = [
  ['living', foodChain],
  ['pond', ecosystem],
];

function begin(named, preset, seed = 1) {
  const { model, run } = startRun(named, { seed, preset }, 200);
  return { model, run, world: new Replay(model, run).world };
}

const animalsOf = ({ species }) => [...species.keys()].filter((place) => !species[place].ground);

/** Thirty players, who press at random and take another animal as soon as theirs dies. */
function randomSteering(model, { players }, random) {
  const free = animalsOf(model).map((species) => players.unplayed(species));
  const adopt = Array.from({ length: 30 }, (_, player) => player)
    .filter((player) => players.lives[player]?.fate !== ALIVE)
    .map((player) => [player, random.pick(free.filter(({ length }) => length > 0)).pop(), `player ${player}`]);
  return { moves: Array.from({ length: 30 }, () => '123456789.'[random.below(10)]).join(''), adopt };
}

describe.each(WORLDS)('%s', (preset, named) => {
  test('is the same run while its players only watch', () => {
    const [{ model, world }, unplayed] = [begin(named, preset), begin(named, preset).world];
    const random = Random.seeded(1);
    for (let tick = 0; tick < 40; tick++) {
      world.step({ ...randomSteering(model, world, random), moves: '' });
      unplayed.step();
    }
    expect(world.details()).toEqual(unplayed.details());
  });

  test('keeps a copy in step by diffs, and by keyframes, while it is played', () => {
    const { model, run, world } = begin(named, preset);
    const random = Random.seeded(2);
    let copy = model.restore(world.keyframe(), run.params);
    for (let tick = 0; tick < 60; tick++) {
      world.step(randomSteering(model, world, random));
      copy.applyDiff(world.diff());
      expect(String(copy.keyframe())).toBe(String(world.keyframe()));
      if (tick % 7 === 0) copy = model.restore(copy.keyframe(), run.params);
    }
    expect(copy.players.lives).toEqual(world.players.lives);
    expect(world.players.lives.some(({ number }) => number > 1)).toBe(true);
  });

  test('lets a player make only the moves that instinct makes', () => {
    const movesIn = (steered) => {
      const { model, world } = begin(named, preset);
      const [random, seen] = [Random.seeded(3), new Set()];
      for (let tick = 0; tick < 60; tick++) {
        world.step(steered ? randomSteering(model, world, random) : undefined);
        const played = new Set(world.players.lives.map(({ animal }) => animal));
        for (const { piece, by } of world.motion().journeys)
          if ((!steered || played.has(piece.id)) && (by.rows || by.cols))
            seen.add(`${piece.species} ${by.rows} ${by.cols}`);
      }
      return [...seen];
    };
    const [played, instinct] = [movesIn(true), movesIn(false)];
    expect(played.length).toBeGreaterThan(20);
    expect(played.filter((move) => !instinct.includes(move))).toEqual([]);
  });

  test('ends a life with the cause that the board shows', () => {
    const { model, world } = begin(named, preset);
    const random = Random.seeded(4);
    let deaths = 0;
    for (let tick = 0; tick < 40; tick++) {
      world.step(randomSteering(model, world, random));
      for (const { animal, fate } of world.players.lives.filter((life) => life.fate !== ALIVE)) {
        expect(model.causes.find(({ event }) => event === fate).label).toBe(world.farewell(animal).fate);
        deaths++;
      }
    }
    expect(deaths).toBeGreaterThan(5);
  });
});

test.each([
  ['Cr', '9', [3, 5]],
  ['Fr', '2', [6, 4]],
  ['Fr', '5', [4, 4]],
  ['Sn', '4', [4, 3]],
  ['Hu', '8', [3, 4]],
])('a lone %s told %s goes to %j', (label, moves, [row, col]) => {
  const grid = Array.from({ length: 9 }, (_, at) => (at === 4 ? `. . . . ${label} . . . .` : '. . . . . . . . .')).join(
    '\n',
  );
  for (const seed of [1, 2, 3, 4, 5]) {
    const { world } = new Replay(foodChain, startRun(foodChain, { seed, grid }, 200).run);
    world.step({ moves, adopt: [[0, 1, 'a']] });
    expect(world.locate(1)).toBe(row * 9 + col);
  }
});

test.each([
  [[{ tick: 0, type: 'steer', moves: '6' }], /order/],
  [
    [
      { tick: 1, type: 'paint', squares: [0], species: null },
      { tick: 1, type: 'steer', moves: '6' },
    ],
    /order/,
  ],
  [[{ tick: 1, type: 'steer', moves: 'x' }], /digits 1 to 9/],
  [[{ tick: 1, type: 'adopt', adopt: [[100, 1, 'a']] }], /99/],
  [[{ tick: 1, type: 'round', species: ['wolf'], ticks: 5 }], /Unknown animal "wolf"/],
])('a run file with %j is refused', (changes, cause) => {
  const file = { ...toRunFile(begin(foodChain, 'living').run, 3), changes };
  expect(() => fromRunFile(MODELS, file, 200)).toThrow(cause);
});

test('an animal that is not there costs nobody else their part', () => {
  const { players } = begin(foodChain, 'living').world;
  players.adopt([
    [0, 99_999, 'a'],
    [1, 1, 'b'],
  ]);
  expect(players.lives.map(({ who, fate }) => [who, fate === ALIVE])).toEqual([
    ['a', false],
    ['b', true],
  ]);
});

test('a round in a world that has only plants is refused, since it names no animal', () => {
  const meadow = ecosystemFrom({ format: 'wildlife-ecosystem', species: [{ id: 'grass', kind: 'plant' }] });
  const changes = [{ tick: 1, type: 'round', species: ['grass'], ticks: 5 }];
  const file = { ...toRunFile(begin(meadow).run, 3), changes };
  expect(() => fromRunFile(MODELS, file, 200)).toThrow(/Unknown animal "grass"/);
});
