// How often balancing succeeds on webs like those that people make, judged on seeds that it never saw.
import { balanceInThreads } from '../../dist/server/cli/balance-pool.js';
import { livelinessOf, runTrial, topHeavinessOf } from '../../dist/shared/models/ecosystem/balance-trial.js';
import { readEcosystem } from '../../dist/shared/models/ecosystem/read.js';
import { withSensibleTraits } from '../../dist/shared/models/ecosystem/suggest.js';
import { Random } from '../../dist/shared/models/random.js';
import { rankQuantile } from '../../dist/shared/statistics.js';

/** A letter is a species, followed by those that it eats. `~` marks one that lives in water, and `*` one in both. */
const SHAPES = {
  'chain of 2': 'p a:p',
  'chain of 3': 'p a:p b:a',
  'chain of 4': 'p a:p b:a c:b',
  'chain of 5': 'p a:p b:a c:b d:c',
  'two rivals': 'p a:p b:p',
  'three rivals, hunted': 'p a:p b:p c:p d:abc',
  'one rival hunted': 'p a:p b:p c:a',
  omnivore: 'p a:p b:pa',
  'omnivore on top': 'p q a:p b:a c:qab',
  'two hunters': 'p a:p b:a c:a',
  diamond: 'p a:p b:a c:a d:bc',
  meadow: 'p q a:p b:pq c:q d:ab e:bc f:de',
  shore: 'p q~ a:p b~:q c~:b d*:ac',
  lake: 'p~ q a~:p b*:pq c~:ab d*:b e*:cd',
};
const RANDOM_WEBS = 30;
const SIZES = [50, 20, 50, 30, 50, 100, 50, 200, 50];

/** Five to eight species on up to five levels. Each animal has a food on the level below, and perhaps one more. */
function randomShape(random) {
  const levels = [[...'pq'.slice(random.below(2))]];
  const words = [...levels[0]];
  for (const id of 'abcdefg'.slice(0, 5 + random.below(4) - words.length)) {
    const rises = levels.length === 1 || levels.at(-1).length === 3 || (levels.length < 5 && random.percent(50));
    if (rises) levels.push([]);
    const foods = [random.pick(levels.at(-2)), random.pick(levels.slice(0, -1).slice(-2).flat())];
    words.push(`${id}:${[...new Set(foods)].join('')}`);
    levels.at(-1).push(id);
  }
  return words.join(' ');
}

function sillyNumbers(foods, size, random) {
  if (!foods) return { regrow: random.pick([1, 5, 20, 100, 500]) };
  return {
    eats: Object.fromEntries([...foods].map((food) => [food, random.pick([1, 5, 10, 50, 1000])])),
    count: Math.min(random.pick([1, 5, 20, 100, 1000]), Math.floor((size * size) / 2)),
    breed: random.pick([0, 1, 10, 50, 100]),
    upkeep: random.pick([0.1, 1, 1, 10]),
    speed: random.pick([1, 1, 2, 5]),
    sight: random.pick([1, 1, 1, 5]),
    lifespan: random.pick([0, 0, 5, 100]),
  };
}

function webOf(name, shape, silly, random) {
  const size = silly ? random.pick(SIZES) : 50;
  const species = shape.split(' ').map((word) => {
    const [[id, mark], foods] = word.split(':');
    return {
      id,
      kind: foods ? 'animal' : 'plant',
      habitat: { '~': 'water', '*': 'both' }[mark] ?? 'land',
      ...(foods && { eats: [...foods] }),
      ...(silly && sillyNumbers(foods, size, random)),
    };
  });
  const board = { size, edges: random.pick(['wrap', 'walls']), waters: random.pick(['pond', 'patches']) };
  const water = shape.includes('~') ? random.pick([30, 50, 70]) : 0;
  return readEcosystem({ format: 'wildlife-ecosystem', version: 2, name, ...board, water, species });
}

/** The named shapes with no numbers and then with silly ones, and then random shapes, of which half have silly ones. */
function sample(seed) {
  const random = Random.seeded(seed);
  const named = (silly) => Object.entries(SHAPES).map(([name, shape]) => webOf(name, shape, silly, random));
  const shapes = Array.from({ length: RANDOM_WEBS }, () => randomShape(random));
  return [...named(false), ...named(true), ...shapes.map((shape, at) => webOf(shape, shape, at % 2 === 1, random))];
}

/** Of ten runs, how many keep every species to tick 1,000, and the medians of what those looked like. */
export function judge(web) {
  const trials = Array.from({ length: 10 }, (_, seed) => runTrial(web, seed + 1, 1000, 0, Infinity));
  const living = trials.filter(({ trouble }) => !trouble);
  const median = (read) => rankQuantile(living.map(read), 0.5);
  return {
    lived: living.length,
    swing: median(({ history }) => livelinessOf(web, history).swing),
    cover: median(({ cover }) => cover),
    pyramid: median((trial) => topHeavinessOf(web, trial).ratio),
  };
}

async function measure(web, seed) {
  const before = performance.now();
  const result = await balanceInThreads(web, seed);
  return {
    name: `${web.name} at ${web.size}`,
    seconds: (performance.now() - before) / 1000,
    result,
    ...(result.ok ? judge(result.web) : { lived: 0, swing: 0, cover: 0, pyramid: 0 }),
  };
}

const describeMiss = ({ name, result, lived, swing }) =>
  `not ${name} (${result.ok ? `${lived} of 10, swing ${swing.toFixed(2)}` : `${result.trouble} ${result.why}`})`;

function row(what, results, holds, target) {
  const missed = results.filter((result) => !holds(result));
  const ours = `${results.length - missed.length} of ${results.length}`;
  if (!target) return { what, ours };
  return { what, ours, beside: missed.map(describeMiss).join('; '), target, met: missed.length <= results.length / 10 };
}

const lasts = ({ lived }) => lived >= 8;
const isEcosystem = (result) => lasts(result) && result.swing >= 0.2 && result.cover >= 0.4 && result.pyramid < 1;

/** The search was developed on the sample of seed 1. */
export default async function* rows(seed = 3) {
  const webs = sample(seed);
  const results = [];
  for (const [at, web] of webs.entries()) results.push(await measure(web, at));
  for (const [what, some] of [
    ['named shapes', results.slice(0, -RANDOM_WEBS)],
    ['random webs', results.slice(-RANDOM_WEBS)],
  ]) {
    yield row(`${what} that live, swing, are green and have an energy pyramid`, some, isEcosystem, '9 in 10');
    const seconds = some.map((result) => result.seconds);
    yield {
      what: '… time to balance one',
      ours: `median ${rankQuantile(seconds, 0.5).toFixed(1)} s, most ${Math.max(...seconds).toFixed(1)} s`,
      target: 'a median under 5 s',
      met: rankQuantile(seconds, 0.5) < 5,
    };
  }
  const suggested = webs.map((web) =>
    judge(
      withSensibleTraits(
        web,
        web.species.map(({ id }) => id),
      ),
    ),
  );
  yield row('webs that live on 8 of 10 seeds with suggested traits alone', suggested, lasts);
}
