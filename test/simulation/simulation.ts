// A whole class in one process, from one seed: people act, drop and return, the store fails, and the server crashes.

import assert from 'node:assert/strict';
import { collectDeletedRuns } from '../../shared/engine/core/collect-deleted-runs.ts';
import { DEFAULT_LIMITS } from '../../shared/engine/core/limits.ts';
import { createClass, readFirstRun } from '../../shared/engine/creation.ts';
import { MemoryStore } from '../../shared/engine/storage/memory-store.ts';
import { under } from '../../shared/engine/storage/records.ts';
import { Random } from '../../shared/models/random.ts';
import { checkNoLitter, readAndCheck, sharedPartOf } from './checks.ts';
import { SimulatedTime } from './clock.ts';
import { GREED_LIMITS, teachWithGreedyStudent } from './greed.ts';
import { Ledger } from './ledger.ts';
import { smallModels } from './models.ts';
import { randomCommand, Screen } from './people.ts';
import { playersCommand } from './playing.ts';
import { Process } from './server.ts';
import { SharedDevices } from './shared-devices.ts';
import { Teaching } from './teaching.ts';

const TURNS = 80;

class Simulation {
  time = new SimulatedTime();
  store = new MemoryStore();
  ledger = new Ledger();
  secrets = [];
  screens = [];
  failurePercent = 0;
  stormy = true;
  error = null;

  constructor(seed, limits) {
    const random = Random.seeded(seed);
    this.random = random;
    // A dear step makes for close checkpoints and long seeks, and a low limit for a class that fills up.
    const stepMs = random.pick([0.02, 0.02, 1, 12, 40]);
    this.limits = { ...DEFAULT_LIMITS, bytesPerClass: random.pick([12_000, 1e9, 1e9, 1e9]), ...limits };
    this.models = smallModels(() => {
      this.time.now += stepMs;
    });
    // Each class uses only about half the commands, and so goes deeper into what those do together.
    this.habits = random.below(2 ** 24);
    this.writesInDoubtPercent = random.pick([0, 0, 3, 10]);
    this.playing = random.percent(30);
    this.teaching = random.percent(35) ? new Teaching(random) : undefined;
    this.process = new Process(this);
  }

  newSecret() {
    const secret = `secret-${this.secrets.length}-${this.random.below(2 ** 30)}`;
    this.secrets.push(secret);
    return secret;
  }

  report(error) {
    this.error ??= error;
  }

  check(action) {
    try {
      action();
    } catch (error) {
      this.report(error);
    }
  }

  async run() {
    const { time, random } = this;
    const { env } = this.process.engine;
    const first = readFirstRun(
      env,
      this.teaching?.request ??
        random.pick([
          { model: 'plain', preset: 'coexistence' },
          { model: 'food-chain', preset: 'living' },
        ]),
    );
    const { code, hostKey } = await time.wait(createClass(env, first));
    this.code = code;
    this.host = { token: this.newSecret(), hostKey, receipts: 'promised' };
    const students = ['promised', 'given', 'never'].map((receipts) => ({ token: this.newSecret(), receipts }));
    const projectors = this.teaching ? [{ ...this.host, projector: true }] : [];
    this.screens = [this.host, ...students, ...projectors].map((person) => new Screen(this, person, code));

    for (let turn = 0; turn < TURNS && !this.error; turn++) {
      await time.pass(random.percent(40) ? 0 : random.below(random.percent(2) ? 12_000 : 200));
      await this.doSomething();
    }
    await this.checkScreens();
    await this.checkStore();
  }

  async doSomething() {
    const { random, screens } = this;
    const screen = random.pick(screens);
    const dice = random.below(100);
    if (dice < 80) {
      const teaches = this.teaching && random.percent(55);
      if (screen.live)
        void screen.connection.send(
          teaches
            ? this.teaching.command(screen)
            : this.playing && random.percent(70)
              ? playersCommand(random, screen)
              : randomCommand(this, screen),
        );
    } else if (dice < 87) this.moveOn(screen);
    else if (dice < 89) screen.channel.cut();
    else if (dice < 93) screen.connection.want({ visible: random.percent(60), wall: random.percent(40) });
    else if (dice < 94) await this.restart(random.percent(30));
    else if (dice < 96) this.time.after(random.below(40), () => void this.restart(false));
    else if (dice < 98) this.breakStore();
    else await this.damageCache();
  }

  /** Goes to a team or back to the class, which is also how someone who was sent away returns. */
  moveOn(screen) {
    const teams = screen.view?.classroom.teams.map(({ code }) => code) ?? [];
    screen.connection.close();
    this.screens[this.screens.indexOf(screen)] = new Screen(
      this,
      screen.person,
      this.random.pick([this.code, ...teams]),
    );
  }

  async restart(gently) {
    const { process } = this;
    // A crash may come while it is stopping.
    if (gently)
      await this.time.wait(Promise.race([process.engine.close(), new Promise((stop) => this.time.after(5000, stop))]));
    if (process !== this.process) return;
    process.alive = false;
    this.process = new Process(this);
    for (const { channel } of this.screens) channel.cut();
  }

  breakStore() {
    this.failurePercent = this.random.pick([15, 15, 100]);
    this.time.after(this.random.below(1500), () => {
      this.failurePercent = 0;
    });
  }

  /** Flips one bit of a checkpoint, or of some counts. */
  async damageCache() {
    const { store, random, code } = this;
    const entry = random.pick(await store.read(code, under(random.pick(['checkpoint/', 'counts/']))));
    if (!entry) return;
    entry.value[random.below(entry.value.length)] ^= 1 << random.below(8);
    await store.write({ classCode: code, fence: 0 }, [entry]);
  }

  /** Once the trouble is over, everyone who is in a room sees what a newcomer to it does. */
  async checkScreens() {
    const { time } = this;
    this.stormy = false;
    for (const { connection } of this.screens) connection.want({ visible: true });
    await time.pass(2500);
    const wanted = this.screens.filter(({ connection }) => connection.link.state !== 'ended');
    const hosts = [...new Set(wanted.map(({ code }) => code))].map((code) => new Screen(this, this.host, code));
    await time.pass(30_000, () => [...hosts, ...wanted].every(({ live }) => live));
    for (const { connection } of hosts) {
      // The erasure is a frame, by which a screen that missed the one before finds out. A full class refuses it.
      assert((await time.wait(connection.send({ type: 'pause' }))).ok, 'A room has not recovered');
      const { ok } = await time.wait(connection.send({ type: 'paint', squares: [0], species: null }));
      if (!ok) await time.wait(connection.send({ type: 'seek', tick: 0 }));
    }
    const newcomers = hosts.map(({ code }) => new Screen(this, this.host, code));
    await time.pass(30_000, () => newcomers.every(({ live }) => live));
    await time.pass(3000);
    if (this.error) throw this.error;
    // The news that someone was removed may have been on its way when `wanted` was listed.
    for (const screen of wanted.filter(({ connection }) => connection.link.reason?.code !== 'removed')) {
      const newcomer = newcomers.find(({ code }) => code === screen.code);
      assert.deepEqual(sharedPartOf(screen), sharedPartOf(newcomer), 'A screen disagrees with a newcomer');
    }
    if (hosts[0] && this.random.percent(10)) await this.branchFromLongRun(hosts[0]);
    for (const { connection } of [...hosts, ...newcomers, ...wanted]) connection.close();
  }

  /** Random presses seldom make a branch that has stored segments over the same ticks as its parent, so this makes one. */
  async branchFromLongRun(host) {
    const send = async (command) => {
      await this.time.wait(host.connection.send(command));
      await this.time.pass(30_000, () => !host.view.controls.playing);
    };
    const { tick, model } = host.frame;
    await send({ type: 'onSettle', choice: 'continue' });
    await send({ type: 'runFor', ticks: 110, fast: true });
    await send({ type: 'seek', tick });
    await send({ type: 'paint', squares: [1, 2, 3], species: model.species[0].id });
    await send({ type: 'runFor', ticks: 110, fast: true });
  }

  /** After one more crash, so that only what is stored counts. */
  async checkStore() {
    await this.restart(false);
    await this.time.wait(
      this.process.engine.use(this.code, async (classroom) => {
        await classroom.collectionQueue.add(() => undefined);
        await collectDeletedRuns(classroom);
        this.ledger.check(await readAndCheck(this, classroom));
        await checkNoLitter(this, classroom);
      }),
    );
    if (this.error) throw this.error;
  }
}

/** Rejects with the first thing that is wrong. Otherwise says what was acknowledged, and how much time was simulated. */
export async function simulate(seed) {
  const simulation = new Simulation(seed);
  await simulation.run().catch((error) => {
    throw Object.assign(simulation.error ?? error, { seed });
  });
  return { acknowledged: simulation.ledger.acknowledged, ms: simulation.time.now };
}

/** The same server, with nothing failing and one greedy student. Says which refusals held that student back. */
export async function simulateGreed(seed) {
  const simulation = new Simulation(seed, GREED_LIMITS);
  simulation.teaching = undefined;
  const refusals = await teachWithGreedyStudent(simulation).catch((error) => {
    throw Object.assign(error, { seed });
  });
  await simulation.checkStore();
  return refusals;
}

/** The same server and the same failures, with devices that change hands. Says which commands were acknowledged. */
export async function simulateSharedDevices(seed) {
  const simulation = new Simulation(seed, { bytesPerClass: 1e9 });
  const scenario = new SharedDevices(simulation);
  simulation.teaching = scenario;
  await scenario.run().catch((error) => {
    throw Object.assign(simulation.error ?? error, { seed });
  });
  return { acknowledged: simulation.ledger.acknowledged };
}
