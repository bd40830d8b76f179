// A class in which one student takes all that they can get. The others must always be able to answer, and the host to go on.

import assert from 'node:assert/strict';
import { createClass, readFirstRun } from '../../shared/engine/creation.ts';
import { Screen, SMALL_WEB } from './people.ts';

const TURNS = 40;
const FIRE = { type: 'disturb', kind: 'fire', amount: 1 };
const WORLD = { model: 'plain', preset: 'coexistence' };
const TEXT = { kind: 'text', prompt: 'Why?' };

/** No step limits the controls, so that nothing but the shares holds the greedy student back. */
const LESSON = {
  format: 'wildlife-lesson',
  version: 1,
  title: 'Greed',
  steps: [
    { world: WORLD, questions: [TEXT] },
    { work: 'teams', questions: [TEXT] },
    { world: JSON.parse(SMALL_WEB), questions: [TEXT] },
    { world: WORLD, work: 'alone', questions: [TEXT] },
  ].map((step, at) => ({ title: `Step ${at + 1}`, instruction: 'Look.', ...step })),
};

/** Small enough that one student could soon use each up. */
export const GREED_LIMITS = { bytesPerClass: 150_000, teamsPerRoom: 8, changeBytesPerRun: 4000, namedRunsPerRoom: 60 };

function greedyCommands(random, { frame, view }) {
  const squares = Array.from({ length: frame.world.size ** 2 }, (_, square) => square);
  const measure = { what: 'final', species: frame.model.species[0].id };
  const pool = () => ({
    type: 'pool',
    run: frame.run.id,
    params: frame.params,
    key: 'size',
    ticks: 1 + random.below(9999),
    measure,
    runs: [[9, 1, 1]],
  });
  const again = (times, make) => Array.from({ length: times }, make);
  return random.pick([
    [
      { type: 'onSettle', choice: 'continue' },
      { type: 'runFor', ticks: 1_000_000, fast: true },
    ],
    again(9, () => ({ type: 'fork' })),
    again(60, () => FIRE),
    again(30, () => ({ type: 'paint', squares, species: null })),
    again(61, pool),
    [{ type: 'reset' }, { type: 'linkRun', run: frame.run.id }],
    [{ type: 'ownBoard' }],
    again(10, (_, back) => ({ type: 'undo', id: Math.max(0, (view.undo?.id ?? 0) - back) })),
  ]);
}

/** Returns the keys of the refusals that the greedy student met. */
export async function teachWithGreedyStudent(simulation) {
  const { time, random } = simulation;
  const { env } = simulation.process.engine;
  const { code, hostKey } = await time.wait(createClass(env, readFirstRun(env, { lesson: LESSON })));
  const person = (more) => ({ token: simulation.newSecret(), receipts: 'promised', ...more });
  Object.assign(simulation, { code, host: person({ hostKey }), stormy: false });
  const [host, other] = [simulation.host, person()].map((one) => new Screen(simulation, one, code));
  let greedy = new Screen(simulation, person(), code);
  const refusals = new Set();

  /** The board may have changed under it, and the step may bar it, but it is never refused for want of room. */
  async function mustHaveRoom(screen, command) {
    await time.pass(5000, () => screen.live);
    const { error, ...result } = await time.wait(screen.connection.send(command));
    const excused = screen === other && command.type !== 'answer' ? ['stale', 'locked'] : ['stale'];
    assert(!error || excused.includes(error.code), `${command.type} was refused: ${error?.message}`);
    return result;
  }

  await time.pass(5000, () => host.live && other.live);
  for (let turn = 0; turn < TURNS && !simulation.error; turn++) {
    await time.pass(2000, () => greedy.live);
    for (const command of greedy.live ? greedyCommands(random, greedy) : [])
      void greedy.connection
        .send(command)
        .then(({ error }) => error && refusals.add(error.key === 'sentence' ? error.args.text.key : error.key));
    await time.pass(random.below(3000));

    const question = host.view.questions.find(({ state }) => state === 'open')?.id;
    if (question)
      await mustHaveRoom(other, { type: 'answer', question, value: `Answer ${turn}`, draft: random.percent(30) });
    await mustHaveRoom(
      other,
      random.pick([FIRE, { type: 'step', from: other.frame.tick }, { type: 'params', values: { size: 7 } }]),
    );
    const dice = random.below(100);
    if (dice < 20)
      await mustHaveRoom(host, { type: 'lessonStep', step: random.below(LESSON.steps.length), again: true });
    else if (dice < 40) {
      const asked = await mustHaveRoom(host, {
        type: 'ask',
        question: { kind: 'number', prompt: 'How many?', ticks: 2, change: FIRE },
      });
      await time.pass(1000);
      await mustHaveRoom(host, { type: 'reveal', question: asked.question });
    }
    if (random.percent(30) || !greedy.live) {
      const own = host.view.classroom.teams.map((team) => team.code);
      greedy.connection.close();
      greedy = new Screen(simulation, greedy.person, random.pick([code, code, ...own]));
    }
  }
  for (const { connection } of [host, other, greedy]) connection.close();
  return refusals;
}
