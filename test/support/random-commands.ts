import { SHADE_BRUSHES } from '../../shared/models/genes.ts';
import { Random } from '../../shared/models/random.ts';
import { GROUNDS } from '../../shared/models/scene.ts';

export const seeded = (seed) => Random.seeded(seed);

function randomValue(random, parameter) {
  if (parameter.type === 'choice') return random.pick(parameter.choices).value;
  const least = Math.ceil(parameter.min);
  return least + random.below(Math.min(parameter.max, 9) - least + 1);
}

export function randomEdit(random, { model, world }) {
  if (random.percent(20)) {
    const kind = random.pick(model.disturbances);
    const species = kind === 'mutation' ? model.species[model.genes[0].species] : random.pick(model.species);
    return { type: 'disturb', kind, species: species.id, amount: 1 + random.below(60) };
  }
  if (random.percent(50)) {
    const squares = Array.from({ length: 1 + random.below(5) }, () => random.below(world.size ** 2));
    const brushes = [
      ...model.species.map(({ id }) => id),
      null,
      ...(model.paintsGround ? GROUNDS : []),
      ...(world.ground?.().shade ? Object.keys(SHADE_BRUSHES) : []),
    ];
    return { type: 'paint', squares, species: random.pick(brushes) };
  }
  const parameter = random.pick(model.parameters.filter(({ acts }) => acts === 'now'));
  return { type: 'params', values: { [parameter.key]: randomValue(random, parameter) } };
}

/** Something that a participant looking at `frame` might press. Many will be stale by the time that they arrive. */
export function randomCommand(random, frame) {
  const run = Math.max(1, frame.run.id - random.below(4));
  const step = () => ({ type: 'step', from: frame.tick });
  const edit = () => randomEdit(random, frame);
  return random.pick([
    step,
    step,
    step,
    edit,
    edit,
    () => ({ type: 'play' }),
    () => ({ type: 'pause' }),
    () => ({ type: 'stepBack' }),
    () => ({ type: 'seek', tick: random.below(frame.chart.head + 1) }),
    () => ({ type: 'runFor', ticks: 1 + random.below(150), fast: random.percent(70) }),
    () => ({ type: 'speed', ticksPerSecond: 10 + random.below(21) }),
    () => ({ type: 'onSettle', choice: random.pick(['pause', 'continue', 'restart']) }),
    () => ({ type: 'params', values: { size: 40 + random.below(11) } }),
    () => ({ type: random.pick(['reset', 'newBoard']) }),
    () => ({ type: 'preset', preset: random.pick(frame.model.presets).id }),
    () => ({ type: 'model', model: random.pick(['plain', 'food-chain', 'ecosystem']) }),
    () => ({ type: 'point', square: random.below(frame.world.size ** 2) }),
    () => ({ type: random.pick(['reopenRun', 'linkRun', 'compareRun', 'deleteRun']), run }),
    () => ({ type: 'nameRun', run, name: `Try ${random.below(100)}` }),
    () => ({ type: 'rename', name: `Player ${random.below(100)}` }),
    () => ({ type: random.pick(['fork', 'pauseTeams', 'recall']) }),
  ])();
}
