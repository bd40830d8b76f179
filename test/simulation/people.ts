import { Connection } from '../../client/connection/connection.ts';
import { COAT } from '../support/webs.ts';
import { SimulatedChannel } from './network.ts';

/** One tab of one person, on the page's own connection code. */
export class Screen {
  constructor(simulation, person, code) {
    Object.assign(this, { person, code });
    this.channel = new SimulatedChannel(simulation, this);
    this.connection = new Connection(this.channel, { models: simulation.models, onChange() {} });
  }

  credentials() {
    return {
      token: this.person.token,
      hostKey: this.person.hostKey,
      receipts: this.person.receipts === 'promised',
      projector: this.person.projector,
    };
  }

  get frame() {
    return this.connection.replica.frame;
  }

  get view() {
    return this.connection.replica.view;
  }

  get live() {
    return this.connection.link.state === 'live';
  }
}

/** Few enough that the Plain's tables of rules stay in their cache. */
const SETTINGS = {
  plain: [{ 'lifespan.fox': 5 }, { 'lifespan.fox': 6 }, { size: 6 }, { size: 8 }],
  'food-chain': [{ edges: 'walls' }, { edges: 'wrap' }, { 'reach.frog': 3 }, { 'breed.cricket': 40 }, { size: 8 }],
  ecosystem: [{ 'breed.hare': 30 }, { 'regrow.grass': 3 }, { edges: 'walls' }, { size: 8 }],
};

export const SMALL_WEB = JSON.stringify({
  format: 'wildlife-ecosystem',
  version: 2,
  size: 6,
  water: 20,
  species: [
    { id: 'grass', kind: 'plant', regrow: 6 },
    { id: 'hare', kind: 'animal', count: 8, eats: { grass: 5 }, breed: 15, genes: [COAT] },
    { id: 'lynx', kind: 'animal', count: 2, eats: ['hare'], dens: 3 },
  ],
});

/** Something that a person looking at this screen might press, whether or not they are allowed to. */
export function randomCommand({ random, habits }, { frame, view, person }) {
  const run = Math.max(1, frame.run.id - random.below(3));
  const team = random.pick(view.classroom.teams)?.code ?? 'none';
  const paint = () => ({
    type: 'paint',
    squares: [...new Set([random.below(frame.world.size ** 2), random.below(frame.world.size ** 2)])],
    species: random.pick([...frame.model.species.map(({ id }) => id), null]),
  });
  const seek = () => ({ type: 'seek', tick: random.below(frame.chart.head + 1) });
  const skip = () => ({ type: 'runFor', ticks: 1 + random.below(random.percent(10) ? 500 : 40), fast: true });
  const anyones = [
    ...[paint, paint, paint, paint, seek, seek, skip, skip],
    () => ({ type: 'params', values: random.pick(SETTINGS[frame.model.id]) }),
    () => ({ type: 'step', from: frame.tick }),
    () => ({ type: random.pick(['play', 'play', 'pause', 'stepBack']) }),
    () => ({ type: 'speed', ticksPerSecond: 1 + random.below(12) }),
    () => ({ type: 'onSettle', choice: random.pick(['pause', 'continue', 'restart']) }),
    () =>
      random.pick([
        { type: 'reset' },
        { type: 'newBoard' },
        // An ecosystem's presets are too large for thousands of runs.
        { type: 'preset', preset: frame.model.data ? 'none' : random.pick(frame.model.presets).id },
        { type: 'loadBoard', grid: SMALL_WEB },
        { type: 'model', model: random.pick(['plain', 'food-chain']) },
        { type: 'loadBoard', grid: 'R0 G  F0\nG  G  R1\nB0 E  G' },
      ]),
    () => ({ type: random.pick(['reopenRun', 'linkRun', 'compareRun']), run }),
    () =>
      random.pick([
        { type: 'nameRun', run, name: `Try ${random.below(100)}` },
        { type: 'rename', name: `Player ${random.below(100)}` },
        { type: 'point', square: 0 },
      ]),
    () => ({ type: 'fork' }),
    () => ({
      type: 'disturb',
      kind: random.pick(frame.model.disturbances),
      species: random.pick(frame.model.species).id,
    }),
    ...[0, 1].map(() => () => ({ type: 'undo', id: view.undo?.id ?? 0 })),
  ];
  if (view.barred.some(({ reason }) => reason.key === 'refused.notMember')) return { type: 'joinTeam' };
  const hosts = [
    { type: 'nameRoom', name: 'Period 2' },
    { type: 'dropMember', team, participant: view.you.id },
    { type: 'teamPolicy', team, closed: random.percent(30) },
    ...[0, 1, 2].map(() => ({ type: 'deleteRun', run, restart: random.percent(40) })),
    { type: 'closeTeam', team },
    { type: 'compareTeam', team },
    { type: 'hideTeam', team, hidden: random.percent(50) },
    { type: 'project', shows: random.pick(['board', 'team-boards', 'plot']) },
    { type: 'moveMember', team, participant: random.pick(view.people)?.id ?? 'none' },
    { type: 'dealTeams', size: 1 + random.below(4) },
    { type: 'lock', locked: random.percent(30) },
    { type: 'policy', teamsLocked: random.percent(30), generatedNames: random.percent(20) },
    { type: 'remove', participant: random.pick(view.people)?.id ?? 'none' },
    { type: 'clearMadeBy', participant: random.pick(view.people)?.id ?? 'none' },
    ...['readmit', 'pauseTeams', 'recall'].map((type) => ({ type })),
  ];
  const habitual = anyones.filter((_, at) => at === 0 || (habits >> at) & 1);
  return random.percent(person.hostKey ? 45 : 4) ? random.pick(hosts) : random.pick(habitual)();
}
