import { expect, test } from 'vitest';
import { keepPainting } from '../support/acknowledged.ts';
import { browserTest, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { bearer, busyClassIn, contentsOf, TeacherClient } from '../support/classes.ts';
import { serveApart, wildlife } from '../support/processes.ts';
import { silenceableProxy } from '../support/proxy.ts';
import { serve } from '../support/server.ts';
import { expectAgreement, Site } from '../support/site.ts';
import { startNginx, usePostgres } from './services.ts';

const postgres = usePostgres();
const open = useBrowser(NO_WEBGL);

/** As a browser connects: by long-polling, and then by WebSocket. */
const USUAL = { socket: { transports: ['polling', 'websocket'] } };
const POLLING = { socket: { transports: ['polling'] } };

const cluster = async (...flags) => clusterOn(await postgres.newDatabase(), ...flags);

async function clusterOn(databaseUrl, ...flags) {
  const start = (port = 0) =>
    serveApart(['--port', String(port), '--database-url', databaseUrl, '--trust-proxy', '127.0.0.1', ...flags]);
  const servers = await Promise.all([start(), start()]);
  const nginx = await startNginx(servers.map(({ port }) => port));
  const site = new Site(nginx.url);
  const portFor = async (path) => Number((await site.fetch(path)).headers.get('x-server').split(':').at(-1));
  const ownerOf = async (code) => {
    const port = await portFor(`/r/${code}`);
    return servers.find((server) => server.port === port);
  };
  const fenceOf = async (code) =>
    (await postgres.query(databaseUrl, `select fence from classes where code = '${code}'`))[0].fence;
  return { databaseUrl, start, servers, nginx, site, portFor, ownerOf, fenceOf };
}

/** A playing class with a team, in which one student paints without a break. */
async function busyClass(site) {
  const { code, hostKey } = await site.create({ model: 'food-chain', seed: 1 });
  const [host, painter] = [await site.join(code, { hostKey, ...POLLING }), await site.join(code, USUAL)];
  const member = await site.member((await host.ok('fork')).code, USUAL);
  await member.ok('model', { model: 'ecosystem', preset: 'kelp-forest' });
  for (const client of [host, member]) {
    for (const command of [['onSettle', { choice: 'continue' }], ['speed', { ticksPerSecond: 10 }], ['play']])
      await client.ok(...command);
  }
  const painting = keepPainting(painter);
  await painting.more(10);
  const clients = [host, painter, member];
  return {
    code,
    host,
    painting,
    /** Does something to the cluster, and waits until everyone is back and the class is moving again. */
    async survives(name, upset) {
      const epochs = clients.map(({ frame }) => frame.epoch);
      const started = performance.now();
      await upset();
      await Promise.all(
        clients.map((client, at) =>
          client.until(({ frame, link }) => link.state === 'live' && frame.epoch !== epochs[at]),
        ),
      );
      // Reported, not asserted, since tests do not measure time. docs/developers/performance.md has the figures.
      console.info(`${name}: everyone was back after ${((performance.now() - started) / 1000).toFixed(1)} s`);
      await painting.more(10);
      const { tick } = member.frame;
      await member.until(({ frame }) => frame.tick > tick);
    },
    async expectOneHistory() {
      await painting.expectAllKept(site);
      for (const client of [host, member])
        await expect.poll(async () => (await client.connection.send({ type: 'pause' })).ok).toBe(true);
      await expectAgreement(site, [host, painter]);
      await expectAgreement(site, [member]);
      const file = JSON.stringify(await site.get(`${code}/runs/1`));
      expect((await wildlife('run -', file)).stdout).toBe(host.board);
    },
  };
}

test('every request of a class and its teams lands on one server, and any server makes rooms', async () => {
  const { site, servers, portFor, fenceOf } = await cluster();
  const used = new Set();
  for (let room = 0; room < 30; room++) {
    const { code } = await servers[room % 2].create();
    const student = await site.join(code.toLowerCase(), room % 2 ? USUAL : POLLING);
    const { code: team } = await student.ok('fork');
    const sloppy = `%20${code.slice(0, 2).toLowerCase()}%C2%A0${code.slice(2)}`;
    const paths = [
      `/r/${code}/projector`,
      `/r/${sloppy}`,
      `/api/rooms/${sloppy}`,
      `/api/rooms/${team}/board.txt`,
      `/socket.io/?EIO=4&transport=polling&room=+${team}`,
    ];
    const ports = new Set(await Promise.all(paths.map(portFor)));
    expect([ports.size, await fenceOf(code)]).toEqual([1, 1]);
    used.add(...ports);
    student.close();
  }
  expect(used.size).toBe(2);
});

test('behind the proxy, a client cannot choose its own address or read the metrics', async () => {
  const { site, servers } = await cluster('--limit', 'newRoomsPerHour=1', '--metrics');
  const statuses = [];
  for (let guess = 1; guess <= 3; guess++)
    statuses.push((await site.post({ model: 'plain' }, { 'x-forwarded-for': `192.0.2.${guess}` })).status);
  expect(statuses).toContain(429);
  expect(await (await servers[0].fetch('/metrics')).text()).toContain('wildlife_rooms');
  for (const path of ['/metrics', '/metrics/', '/Metrics', '/METRICS/', '//metrics', '/%6detrics', '/metrics?a=b'])
    expect((await site.fetch(path)).status, path).toBe(404);
  // Another proxy may hide only the one address.
  for (const path of ['/metrics/', '/Metrics']) expect((await servers[0].fetch(path)).status, path).toBe(404);
});

test('every server gives a linked run, and none takes its class from the owner', async () => {
  const { site, servers } = await cluster();
  const host = await site.host();
  await host.step(2);
  const { path } = await host.ok('linkRun', { run: 1 });
  const { epoch } = host.frame;
  for (const from of [site, ...servers]) expect((await from.linked(path)).ticks).toBe(2);
  await host.step();
  expect(host.frame.epoch).toBe(epoch);
});

test('a run’s link goes to any server, and nginx logs a failure with no address, device, code or token', async () => {
  const { site, servers, nginx, portFor } = await cluster();
  const { code } = await site.create();
  const token = 'a-token_ofARun0123456789';
  for (const path of [`/runs/${token}`, `/api/runs/${token}`]) {
    const ports = await Promise.all(Array.from({ length: 40 }, () => portFor(path)));
    expect(new Set(ports), path).toEqual(new Set(servers.map(({ port }) => port)));
  }
  await Promise.all(servers.map((server) => server.kill()));
  for (const path of [`/r/${code}`, `/runs/${token}`, `/api/runs/${token}`, `/socket.io/?room=${code}`])
    expect((await site.fetch(path, { headers: { 'user-agent': 'Chromebook' } })).status).toBe(502);
  await expect.poll(() => nginx.logs().match(/status=502/g)).toHaveLength(4);
  // The servers' own addresses have ports, and the visitor's has none.
  expect(nginx.logs()).not.toMatch(new RegExp(`${code}|${token}|Chromebook|127\\.0\\.0\\.1(?!:)`));
});

test('a long poll from a phone that has gone to sleep does not make its server look dead', async () => {
  const { site, portFor } = await cluster();
  const path = '/socket.io/?EIO=4&transport=polling&room=main';
  const owner = await portFor('/r/main');
  const { sid } = JSON.parse((await (await site.fetch(path)).text()).slice(1));
  const poll = () => site.fetch(`${path}&sid=${sid}`);
  expect(await (await poll()).text()).toBe('2');
  // The ping goes unanswered, so this poll hangs until the server gives the client up.
  expect((await poll()).status).toBe(200);
  expect(await portFor('/r/main')).toBe(owner);
});

test('after kill -9 of its owner a class resumes on the other server, and moves back whole when that returns', async () => {
  const { site, start, ownerOf, portFor } = await cluster();
  const lesson = await busyClass(site);
  const owner = await ownerOf(lesson.code);
  await lesson.survives('kill -9', () => owner.kill('SIGKILL'));
  await start(owner.port);
  await lesson.survives('the server returns', () =>
    expect.poll(() => portFor(`/api/rooms/${lesson.code}`), { interval: 500 }).toBe(owner.port),
  );
  await lesson.expectOneHistory();
});

test('a lesson goes on through kill -9, with its round, its players, its answers and its drafts', async () => {
  const { site, ownerOf } = await cluster();
  const host = await site.host({ lesson: 'otters' });
  const student = await site.join(host.code, USUAL);
  const { animal } = await student.ok('adopt');
  const [{ id: choice }] = student.view.questions;
  const { question: text } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?' } });
  await student.ok('answer', { question: choice, value: 1 });
  await student.ok('answer', { question: text, value: 'Half writ', draft: true });
  await student.ok('steer', { rows: 1, cols: 0 });
  await host.step();
  const { board } = await student.until(({ frame }) => frame.tick === 1);

  const epochs = new Map([host, student].map((client) => [client, client.frame.epoch]));
  await (await ownerOf(host.code)).kill('SIGKILL');
  for (const [client, epoch] of epochs)
    await client.until(({ frame, link }) => link.state === 'live' && frame.epoch !== epoch);

  const { answers, drafts, you } = student.view;
  expect([student.board, answers[choice].value, drafts[text]]).toEqual([board, 1, 'Half writ']);
  expect(student.frame.world.players.lifeOf(you.id).animal).toBe(animal);
  await host.ok('reveal', { question: choice });
  await student.until(({ view }) => view.questions[0].results?.[0] === 1);
  await host.ok('lessonStep', { step: 1 });
  await student.until(({ view, frame }) => view.lesson.step === 1 && frame.tick === 200);
});

test('a class moves from SQLite, and its students, catch-ups and teacher go on through kill -9', async () => {
  const { site, servers, ownerOf } = await cluster();
  const laptop = await busyClassIn(await serve());
  const { code } = laptop;
  const teacher = new TeacherClient(site);
  await teacher.ok(
    'POST',
    'teacher/import',
    await new TeacherClient(laptop.site).ok(
      'GET',
      `rooms/${code}/export`,
      undefined,
      bearer(laptop.host.hostKey).headers,
    ),
  );
  expect(await contentsOf(site, code, teacher.options)).toEqual(
    await contentsOf(laptop.site, code, bearer(laptop.host.hostKey)),
  );
  for (const server of servers) expect(await new TeacherClient(server, teacher.key).classes()).toEqual([code]);

  const host = await site.join(code, { teacherKey: teacher.key, ...USUAL });
  const cy = await site.student(code, 'Cy Wu');
  const board = await site.join((await cy.ok('catchUpBoard', { assignment: 1 })).code, { token: cy.token });
  await board.ok('lessonStep', { step: 0 });
  await board.ok('answer', { question: 1, value: 'Caught up' });
  const phone = await site.student(code, 'Ben Ode');
  const epochs = new Map([host, board, phone].map((client) => [client, client.frame.epoch]));
  await (await ownerOf(code)).kill('SIGKILL');
  for (const [client, epoch] of epochs)
    await client.until(({ frame, link }) => link.state === 'live' && frame.epoch !== epoch);

  expect(board.view).toMatchObject({
    assignment: 1,
    student: { name: 'Cy Wu' },
    answers: { 1: { value: 'Caught up' } },
  });
  await phone.ok('signIn', { name: 'Ben Ode' });
  await host.until(({ view }) => view.signInRequests.length > 0);
  await host.ok('allowSignIn', { request: host.view.signInRequests[0].id });
  await phone.until(({ view }) => view.student?.name === 'Ben Ode');
  await teacher.ok('PUT', 'teacher/key', { key: teacher.key.slice(0, 16) + '0'.repeat(32) });
  expect(await host.refused('lock', { locked: true })).toMatchObject({ code: 'host-only' });
});

test('marks, returned work and a hunt’s catches go on through kill -9', async () => {
  const { site, ownerOf } = await cluster();
  const host = await site.host({ lesson: 'mice' });
  const ana = await site.student(host.code, 'Ana');
  const { question } = await host.ok('ask', { question: { kind: 'text', prompt: 'Why?', points: 3 } });
  await ana.ok('answer', { question, value: 'They hide.' });
  await host.ok('mark', { participant: ana.view.you.id, question, points: 2, comment: 'From whom?' });
  await host.ok('returnWork', { assignment: 1 });
  const caught = ({ frame }) => frame.world.trait(0).caught.reduce((sum, count) => sum + count, 0);
  const catchOne = async () => {
    const before = caught(ana);
    await host.ok('play');
    // A strike is refused until the countdown is over, and while the hunter is still eating.
    await expect
      .poll(async () => {
        const prey = ana.frame.world.details().animals.find(({ energy }) => energy > 10);
        return (await ana.connection.send({ type: 'hunt', animal: prey.id, tick: ana.frame.tick })).ok;
      })
      .toBe(true);
    await ana.until(() => caught(ana) > before);
    await host.ok('pause');
    await expectAgreement(site, [host, ana]);
  };
  await catchOne();
  const grades = () => site.get(`${host.code}/grades.csv`, bearer(host.hostKey));
  const before = { grades: await grades(), trait: ana.frame.world.trait(0) };

  const epochs = new Map([host, ana].map((client) => [client, client.frame.epoch]));
  await (await ownerOf(host.code)).kill('SIGKILL');
  for (const [client, epoch] of epochs)
    await client.until(({ frame, link }) => link.state === 'live' && frame.epoch !== epoch);

  expect({ grades: await grades(), trait: ana.frame.world.trait(0) }).toEqual(before);
  expect(await site.get(`${host.code}/work`, { headers: { 'x-wildlife-token': ana.token } })).toMatchObject({
    students: [{ marks: { [question]: { points: 2, comment: 'From whom?' } } }],
  });
  await catchOne();
  expect(caught(ana)).toBe(2);
});

test('an owner that is frozen loses its class, and writes nothing more when it thaws', async () => {
  const { site, ownerOf, fenceOf } = await cluster();
  const lesson = await busyClass(site);
  const owner = await ownerOf(lesson.code);
  // This one goes round nginx, so only the old owner itself can drop it.
  const direct = await owner.join(lesson.code, { socket: { reconnection: false } });
  await lesson.survives('SIGSTOP', () => owner.child.kill('SIGSTOP'));
  expect(await fenceOf(lesson.code)).toBe(2);
  const late = direct.connection.send({ type: 'reset' });
  owner.child.kill('SIGCONT');
  expect(await late).toMatchObject({ ok: false });
  await direct.until(({ link }) => link.state === 'offline');
  await lesson.painting.more(100);
  expect(await site.get(lesson.code)).toMatchObject({ run: 1 });
  await lesson.expectOneHistory();
});

test('SIGTERM saves and hands over', async () => {
  const { site, ownerOf } = await cluster();
  const lesson = await busyClass(site);
  const owner = await ownerOf(lesson.code);
  await lesson.survives('SIGTERM', async () => expect(await owner.kill('SIGTERM')).toMatchObject({ status: 0 }));
  await lesson.expectOneHistory();
});

test('when a server is added, the classes that hash to it move there whole', async () => {
  const { site, start, servers, nginx, portFor } = await cluster();
  const hosts = [];
  for (let room = 0; room < 30; room++) hosts.push(await site.host());
  for (const host of hosts) await host.step(3);
  const added = await start();
  nginx.reload([...servers, added].map(({ port }) => port));
  await expect.poll(() => portFor('/healthz')).toBe(added.port);
  const ports = await Promise.all(hosts.map(({ code }) => portFor(`/api/rooms/${code}`)));
  expect(ports).toContain(added.port);
  for (const host of hosts) {
    await expect.poll(async () => (await host.connection.send({ type: 'step', from: 3 })).ok).toBe(true);
    await expectAgreement(site, [host]);
    expect(host.frame.tick).toBe(4);
  }
});

test.each(['fast', 'immediate'])(
  'while the database is away (%s stop) rooms pause and say so, and then carry on',
  async (mode) => {
    const { site, servers } = await cluster();
    const lesson = await busyClass(site);
    const resting = await site.host();
    postgres.stop(mode);
    for (const client of [lesson.host, resting])
      await client.until(({ view }) => view.status.trouble?.kind === 'store');
    expect(await resting.refused('step', { from: 0 })).toMatchObject({ code: 'store-failed' });
    expect((await servers[0].fetch('/healthz')).status).toBe(503);
    await lesson.survives('the database restarts', () => postgres.start());
    await resting.until(({ view }) => !view.status.trouble);
    await lesson.expectOneHistory();
  },
);

test.each([
  ['every connection', (proxy) => proxy.silence()],
  ['the connection that renews leases', (proxy) => proxy.silence((link) => link.renewsLeases)],
  ['a write that holds its class’s lock', (proxy) => proxy.silenceWithin('insert into "records"')],
])('when %s goes silent, /healthz says so, and the class carries on by itself', async (name, silence) => {
  const proxy = await silenceableProxy(await postgres.newDatabase());
  const { site, ownerOf } = await clusterOn(proxy.url);
  const lesson = await busyClass(site);
  const owner = await ownerOf(lesson.code);
  // This fills the pool with idle connections, each of which could cost a wait of its own.
  await Promise.all(Array.from({ length: 50 }, () => owner.fetch('/healthz')));
  await expect.poll(() => proxy.links.some((link) => link.renewsLeases)).toBe(true);
  const health = async () => (await owner.fetch('/healthz')).status;
  const started = performance.now();
  silence(proxy);
  await expect.poll(health).toBe(503);
  await expect.poll(health).toBe(200);
  await lesson.painting.more(10);
  console.info(`${name} went silent: writing again after ${((performance.now() - started) / 1000).toFixed(1)} s`);
  await lesson.expectOneHistory();
});

test('Ctrl-C stops a server whose database has gone silent', async () => {
  const proxy = await silenceableProxy(await postgres.newDatabase());
  const site = await serveApart(['--port', '0', '--database-url', proxy.url]);
  const host = await site.host();
  await host.step(2);
  proxy.silence();
  await site.kill('SIGINT');
  const restarted = await serveApart(['--port', '0', '--database-url', proxy.url]);
  expect(await restarted.get(`${host.code}/board.txt`)).toBe(host.board);
});

browserTest('a browser rejoins by itself when its server dies, and `wildlife host` works on the cluster', async () => {
  const { site, ownerOf, databaseUrl } = await cluster();
  const { stdout } = await wildlife(['host', 'main', '--database-url', databaseUrl]);
  const screen = await open(site, `/r/main${new URL(stdout).hash}`);
  await screen.press('Lock', 'Step');
  await screen.reaches(1);
  await (await ownerOf('main')).kill('SIGKILL');
  await screen.sees('Offline. Reconnecting');
  await screen.press('Step');
  await screen.reaches(2);
});
