import { execute } from '../../shared/engine/core/execute.ts';
import { textOf } from '../../shared/engine/delivery/packet-text.ts';
import { readEnvelope } from '../../shared/engine/features/commands.ts';
import { Refusal, refusalBody } from '../../shared/refusal.ts';
import { checkFrame, checkMemory, checkSecrecy, truthOf } from './checks.ts';

const FRAMES = ['keyframe', 'diff', 'patch', 'catchUp'];
/** Slow enough that even these small boards have to skip frames. */
const NARROW_BYTES_PER_MS = 3;
const copy = (value) => JSON.parse(JSON.stringify(value));

/** One way of a connection: slow and in order, and all that is on it is lost when the connection is cut. */
function wire(simulation, link) {
  const { time, random } = simulation;
  let last = 0;
  return (deliver, bytes = 0) => {
    last = Math.max(last, time.now + 1 + random.below(random.percent(5) ? 400 : 20));
    if (link.narrow && simulation.stormy) last += Math.floor(bytes / NARROW_BYTES_PER_MS);
    time.after(last - time.now, () => link.up && deliver());
  };
}

/** Stands in for a socket, between the page's own connection code and the engine. */
export class SimulatedChannel {
  connected = false;
  listeners = [];
  link = null;
  ended = false;

  constructor(simulation, screen) {
    Object.assign(this, { simulation, screen });
    simulation.time.after(0, () => this.connect());
  }

  on(event, listener) {
    this.listeners.push([event, listener]);
  }

  fire(event, ...args) {
    for (const [name, listener] of this.listeners) if (name === event) listener(...args);
  }

  async connect() {
    const { simulation, screen } = this;
    const { process } = simulation;
    if (this.ended) return;
    const link = {
      up: true,
      process,
      pieces: [],
      // Only a screen that is paced from its first byte can keep up on a narrow link.
      narrow: screen.person.receipts === 'promised' && simulation.random.percent(25),
    };
    Object.assign(link, { toServer: wire(simulation, link), toScreen: wire(simulation, link) });
    this.link = link;
    try {
      link.connection = await process.engine.join(screen.code, screen.credentials());
    } catch (error) {
      if (!(error instanceof Refusal)) simulation.report(error);
      link.toScreen(() => {
        this.fire('connect_error', { data: refusalBody(error) });
        this.ended ||= screen.connection.link.state === 'ended';
        this.cut();
      });
      return;
    }
    if (!link.up) return link.connection.close();
    link.toScreen(() => {
      this.connected = true;
      this.fire('connect');
    });
    const close = (how) =>
      link.toScreen(() => {
        this.ended ||= how === 'for-good';
        this.cut();
      });
    link.connection.open({ send: (packet) => this.carry(link, packet), close }, 'http://classroom.test');
  }

  carry(link, packet) {
    const { simulation, screen } = this;
    const text = textOf(packet);
    const [event, ...args] = JSON.parse(text);
    if (event === 'piece') link.pieces.push(args[0]);
    const whole = event === 'piece' && args[1] ? link.pieces.splice(0).join('') : text;
    const [wholeEvent, ...wholeArgs] = JSON.parse(whole);
    simulation.check(() => checkSecrecy(simulation, screen, link.connection, wholeEvent, wholeArgs, whole));
    simulation.check(() => simulation.teaching?.checkSecrecy(screen, link.connection, whole));
    // A screen finds a frame missing when the next one comes.
    if ((event === 'diff' || event === 'patch') && simulation.stormy && simulation.random.percent(1)) return;
    // A frame in pieces was made a while ago, and a room that is skipping ahead moves on without a new number.
    const { room } = link.connection;
    const truth = FRAMES.includes(wholeEvent) && (event !== 'piece' || room.skipped === 0) && truthOf(room);
    link.toScreen(
      () =>
        simulation.check(() => {
          this.fire(event, ...args);
          if (truth) checkFrame(screen, truth);
        }),
      text.length,
    );
  }

  emit(event, ...args) {
    const { link } = this;
    if (!this.connected) return;
    const { connection } = link;
    const handlers = {
      sync: () => connection.sync(),
      receipt: () => this.screen.person.receipts !== 'never' && connection.takeReceipt(),
      visible: (visible) => connection.setVisible(visible),
      wall: (watching) => connection.watchWall(watching),
      command: (envelope, answer) => this.command(link, copy(envelope), answer),
    };
    link.toServer(() => link.process.alive && handlers[event](...args));
  }

  async command({ connection, toScreen }, envelope, answer) {
    const { simulation, screen } = this;
    const settle = simulation.ledger.sent(screen, connection, envelope.command);
    simulation.teaching?.sent(screen, envelope.command);
    let outcome = null;
    try {
      outcome = { ok: true, ...(await execute(connection.context, readEnvelope(envelope))) };
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'internal') simulation.report(error);
      outcome = { ok: false, error: refusalBody(error) };
    }
    simulation.check(() => settle(outcome));
    // The answer to one that frees space comes later, and a player's input waits for no write, so another may be under way.
    if (outcome.ok && !/deleteRun|closeTeam|eraseStudent|steer|adopt/.test(envelope.command.type)) {
      await checkMemory(simulation, connection.context.classroom).catch((error) => simulation.report(error));
    }
    connection.answer(() => toScreen(() => answer(copy(outcome))));
  }

  /** The server finds out a little later, and the screen tries again. */
  cut() {
    const { link, simulation } = this;
    if (!link?.up) return;
    link.up = false;
    simulation.time.after(simulation.random.below(500), () => link.process.alive && link.connection?.close());
    if (this.connected) {
      this.connected = false;
      this.fire('disconnect');
    }
    simulation.time.after(100 + simulation.random.below(600), () => this.connect());
  }

  disconnect() {
    this.ended = true;
    this.cut();
  }
}
