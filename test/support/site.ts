import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { Connection } from '../../client/connection/connection.ts';
import { openSocket } from '../../client/connection/socket.ts';
import { writeGrid } from '../../shared/grids/write.ts';
import { MODELS } from '../../shared/models/index.ts';
import { PROTOCOL } from '../../shared/protocol/constants.ts';

/** A participant, on the same connection code that the page uses. */
class Client {
  pointers = [];
  wall = new Map();
  waiting = new Set();

  constructor(
    url,
    code,
    {
      token = randomUUID(),
      hostKey,
      teacherKey,
      build,
      protocol = PROTOCOL,
      paced = true,
      models = MODELS,
      socket,
      projector,
    } = {},
  ) {
    Object.assign(this, { code, token, hostKey });
    const credentials = () => ({
      token,
      hostKey: this.hostKey,
      teacherKey,
      build,
      protocol,
      projector,
      receipts: paced,
    });
    this.socket = openSocket(url, code, credentials, { transports: ['websocket'], ...socket });
    // A client that is not to be paced drops the answers that the page's code gives to receipts.
    const emit = this.socket.emit.bind(this.socket);
    this.socket.emit = (event, ...args) => (paced || event !== 'receipt' ? emit(event, ...args) : this.socket);
    this.connection = new Connection(this.socket, {
      models,
      onChange: () => {
        for (const check of this.waiting) check();
      },
      onPointer: (pointer) => this.pointers.push(pointer),
      onWall: (boards) => {
        for (const board of boards) this.wall.set(board.code, board);
      },
    });
    onTestFinished(() => this.close());
  }

  get frame() {
    return this.connection.replica.frame;
  }

  get view() {
    return this.connection.replica.view;
  }

  get link() {
    return this.connection.link;
  }

  get board() {
    return writeGrid(this.frame.world.grid());
  }

  /** Resolves on the first change after which `holds` is true. */
  until(holds) {
    return new Promise((resolve) => {
      const check = () => holds(this) && this.waiting.delete(check) && resolve(this);
      this.waiting.add(check);
      check();
    });
  }

  live() {
    return this.until(({ link }) => link.state === 'live');
  }

  async ok(type, fields = {}) {
    const answer = await this.connection.send({ type, ...fields });
    expect(answer, answer.error?.message).toMatchObject({ ok: true });
    return answer;
  }

  /** The error that the command is refused with. */
  async refused(type, fields = {}) {
    const answer = await this.connection.send({ type, ...fields });
    expect(answer).toMatchObject({ ok: false });
    return answer.error;
  }

  async step(times = 1) {
    for (let left = times; left > 0; left--) await this.ok('step', { from: this.frame.tick });
  }

  async skip(ticks) {
    await this.ok('runFor', { ticks, fast: true });
    await this.until(({ view }) => !view.controls.playing);
  }

  close() {
    this.connection.close();
  }
}

/** A running server as its users meet it, whether in this process, in another, or behind a proxy. */
export class Site {
  constructor(url, models = MODELS) {
    Object.assign(this, { url, models });
  }

  fetch(path, init) {
    // A kept-alive connection could be reused just after a restart has closed it.
    return fetch(this.url + path, { ...init, headers: { connection: 'close', ...init?.headers } });
  }

  post(body, headers) {
    return this.fetch('/api/rooms', {
      method: 'POST',
      headers,
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  }

  async get(path, init) {
    const response = await this.fetch(`/api/rooms/${path}`, init);
    expect(response.status, path).toBe(200);
    return response.headers.get('content-type').includes('json') ? response.json() : response.text();
  }

  /** The run file that a link's path leads to. */
  linked(path) {
    return this.get(`..${path}`);
  }

  async create(body = { model: 'plain', seed: 1 }) {
    const response = await this.post(body);
    expect(response.status).toBe(201);
    return response.json();
  }

  connect(code, options) {
    return new Client(this.url, code, { models: this.models, ...options });
  }

  join(code, options) {
    return this.connect(code, options).live();
  }

  /** Goes into a team and joins it, as it takes to steer there. */
  async member(code, options) {
    const client = await this.join(code, options);
    await client.ok('joinTeam');
    return client;
  }

  /** Joins from a new device, and signs in with a name or a code. */
  async student(code, signIn) {
    const client = await this.join(code);
    await client.ok('signIn', typeof signIn === 'string' ? { name: signIn } : signIn);
    return client;
  }

  /** A new room, with its host in it. */
  async host(body) {
    const { code, hostKey } = await this.create(body);
    return this.join(code, { hostKey });
  }

  /** The reason that a socket is turned away with. */
  async turnedAway(code, options) {
    const client = await this.connect(code, options).until(({ link }) => link.reason);
    client.close();
    return client.link.reason;
  }
}

/** All that a replica holds about the room, for comparing one with another. */
export function replicaOf({ frame, view }) {
  const { world, model: _model, stepped: _stepped, ...rest } = frame;
  const { controls, feed, overlay, status, classroom } = view;
  return {
    ...rest,
    board: Buffer.from(world.keyframe()).toString('base64'),
    controls,
    feed,
    overlay,
    status,
    classroom,
  };
}

/** Waits until every client's replica equals what the server sends a newcomer, and its board the server's own. */
export async function expectAgreement(site, clients) {
  const [{ code, token }] = clients;
  const newcomer = await site.join(code, { token });
  for (const client of clients) {
    await client.live();
    await expect.poll(() => replicaOf(client)).toEqual(replicaOf(newcomer));
  }
  expect(newcomer.board).toBe(await site.get(`${code}/board.txt`, { headers: { 'x-wildlife-token': token } }));
  newcomer.close();
}

/** The host of a run that has come so far, by way of its file. */
export async function hostAt(site, body, ticks, changes = []) {
  const file = await site.get(`${(await site.create(body)).code}/runs/1`);
  const host = await site.host({ ...file, ticks, changes });
  await host.ok('seek', { tick: ticks });
  return host;
}
