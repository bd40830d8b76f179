// Players in a simulated class. What they do is checked with everything else: each frame, and each run's replay.

import { SMALL_WEB } from './people.ts';

/** Something that a player, or whoever opens a round, might press. */
export function playersCommand(random, { frame, view, person }) {
  const { players } = frame.world;
  if (!players)
    return random.pick([
      { type: 'model', model: 'food-chain' },
      { type: 'loadBoard', grid: SMALL_WEB },
    ]);
  const animal = () => random.pick(frame.model.species.filter(({ ground }) => !ground)).id;
  if (frame.tick < frame.chart.head && random.percent(30)) return { type: 'playOn' };
  if (random.percent(person.hostKey ? 40 : 4)) {
    if (players.stage === 'waiting' || players.stage === 'on')
      return random.percent(15) ? { type: 'endRound' } : { type: 'play' };
    if (frame.model.genes && random.percent(60))
      return { type: 'round', species: ['hare'], ticks: 5 + random.below(60), hunt: true };
    return { type: 'round', species: [animal(), animal()], ticks: 5 + random.below(60), dealt: random.percent(30) };
  }
  if (players.round?.hunt && players.stage !== 'over' && random.percent(80)) {
    if (!view.controls.playing) return { type: 'play' };
    return { type: 'hunt', animal: random.pick(frame.world.crowd())?.piece.id ?? 0, tick: frame.tick };
  }
  if (players.lifeOf(view.you.id)?.fate === -1 && random.percent(90))
    return { type: 'steer', rows: random.below(3) - 1, cols: random.below(3) - 1 };
  return { type: 'adopt', ...random.pick([{}, {}, { species: animal() }, { young: true }, { species: null }]) };
}
