import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';

/** Starts a server in a child process, which ends when this one does. */
export async function startProcess(file = 'probed-server.mjs') {
  const child = fork(new URL(file, import.meta.url), { execArgv: process.execArgv });
  const [{ port, dataDir }] = await once(child, 'message');
  const url = `http://127.0.0.1:${port}`;
  const post = async (body) => (await fetch(`${url}/api/rooms`, { method: 'POST', body: JSON.stringify(body) })).json();
  return {
    url,
    post,
    dataDir,
    async ask(question = {}) {
      child.send(question);
      const [{ cpu, ...rest }] = await once(child, 'message');
      return { cpuMs: (cpu.user + cpu.system) / 1000, ...rest };
    },
    create: async (body) => (await post(body)).code,
    get: (path) => fetch(`${url}/api/rooms/${path}`),
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

/** A viewer that speaks just enough socket.io, so that thousands fit beside the server on two cores. */
export class Viewer extends EventEmitter {
  diffs = 0;
  lastDiff = null;
  acks = 0;
  pieces = [];

  static async join(server, code, { paced = false, token = randomUUID(), hostKey } = {}) {
    const viewer = Object.assign(new Viewer(), { paced, token, hostKey });
    viewer.ws = new WebSocket(`${server.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket&room=${code}`);
    viewer.ws.on('error', () => undefined).on('message', (data) => viewer.receive(data));
    // Whatever waits on it then fails, and does not hang.
    viewer.ws.on(
      'close',
      () => viewer.listenerCount('error') > 0 && viewer.emit('error', new Error('The socket closed')),
    );
    await once(viewer, 'keyframe');
    return viewer;
  }

  /** Joins in batches, as a listening socket's backlog asks. */
  static async crowd(count, join) {
    const viewers = [];
    while (viewers.length < count)
      viewers.push(...(await Promise.all(Array.from({ length: Math.min(100, count - viewers.length) }, join))));
    return viewers;
  }

  receive(data) {
    this.emit('raw', data);
    if (data.toString('latin1', 0, 8) === '42["diff') {
      this.diffs++;
      this.lastDiff = data;
      this.emit('diff');
      return;
    }
    const [, type, id, json] = String(data).match(/^(4\d|\d)(\d*)(.*)$/s);
    if (type === '0')
      this.ws.send(
        `40${JSON.stringify({ protocol: 2, receipts: this.paced, english: !this.paced, entries: this.paced, token: this.token, hostKey: this.hostKey })}`,
      );
    if (type === '2') this.ws.send('3');
    if (type === '44') this.emit('error', new Error(json));
    if (type === '43') this.emit(`ack ${id}`, JSON.parse(json)[0]);
    if (type !== '42' || json.startsWith('["presence')) return;
    this.take(JSON.parse(json));
  }

  take([event, payload, last]) {
    if (event === 'receipt' && this.paced) this.ws.send('42["receipt"]');
    if (event === 'piece') this.pieces.push(payload);
    if (event === 'piece' && last) this.receive(Buffer.from(`42${this.pieces.splice(0).join('')}`));
    if (event === 'catchUp') this.take(['keyframe', { ...this.keyframe, ...payload }]);
    if (event === 'keyframe') this.keyframe = payload;
    this.emit(event, payload);
  }

  async command(command) {
    const id = ++this.acks;
    this.ws.send(`42${id}${JSON.stringify(['command', { epoch: this.keyframe.epoch, command }])}`);
    const [answer] = await once(this, `ack ${id}`);
    assert.deepEqual(answer.error, undefined);
    return answer;
  }

  /** Runs that many ticks, and resolves when the room has stopped. */
  async run(ticks, fast = false) {
    const stopped = new Promise((resolve) => {
      const watch = ({ controls }) => controls?.playing === false && resolve(this.off('view', watch));
      this.on('view', watch);
    });
    await Promise.all([this.command({ type: 'runFor', ticks, fast }), stopped]);
  }

  async leave() {
    this.ws.close();
    await once(this.ws, 'close');
  }
}
