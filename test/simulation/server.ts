import { createHash } from 'node:crypto';
import { soleOwnership } from '../../shared/engine/core/ownership.ts';
import { Engine } from '../../shared/engine/engine.ts';
import { sleep } from '../../shared/engine/scheduling/clock.ts';
import { TimeSlicer } from '../../shared/engine/scheduling/time-slicer.ts';
import { Refusal } from '../../shared/refusal.ts';

const METHODS = [
  'createClass',
  'deleteClass',
  'countClasses',
  'classWithLink',
  'read',
  'measure',
  'write',
  'erase',
  'check',
];
/** What the engine is right to log in a simulation. */
const EXPECTED = /cannot save right now|cannot reach its storage|record is damaged/;

/** One life of the server: an engine over the simulation's store, which is slow and sometimes fails. */
export class Process {
  alive = true;

  constructor(simulation) {
    const { time, random, limits, models } = simulation;
    const clock = time.clockOf(this);
    const store = Object.fromEntries(
      METHODS.map((name) => [name, (...args) => this.callStore(simulation, clock, name, args)]),
    );
    const secrets = {
      randomBelow: (limit) => random.below(limit),
      newKey: () => simulation.newSecret(),
      hash: (secret) => createHash('sha256').update(secret).digest('base64url'),
      newSeed: () => random.below(1000),
    };
    const log = { error: ({ err }, text) => EXPECTED.test(text) || simulation.report(err ?? new Error(text)) };
    const slicer = new TimeSlicer(clock);
    this.engine = new Engine({
      models,
      limits,
      store,
      clock,
      secrets,
      log,
      slicer,
      ownership: soleOwnership,
      onTick() {},
    });
  }

  /** A call may fail before or after it takes effect, and the process may die on either side of that too. */
  async callStore(simulation, clock, name, args) {
    const { random, store } = simulation;
    const maybeFail = (percent = simulation.failurePercent) => {
      if (random.percent(percent)) throw new Refusal('store-failed', 'store.failed');
    };
    await sleep(clock, random.below(4));
    maybeFail();
    const result = await store[name](...args);
    await sleep(clock, random.percent(3) ? random.below(200) : random.below(4));
    maybeFail();
    if (name === 'write' && simulation.stormy) maybeFail(simulation.writesInDoubtPercent);
    return result;
  }
}
