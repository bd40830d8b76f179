import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { shortLesson } from './lessons.ts';
import { snapshotOf } from './snapshots.ts';

export const bearer = (hostKey) => ({ headers: { authorization: `Bearer ${hostKey}` } });

/** A class at the first step of the short lesson, with its host in it. */
export async function classIn(site) {
  const host = await site.host({ lesson: shortLesson(), name: 'Period 2' });
  const read = (path) => site.get(`${host.code}/${path}`, bearer(host.hostKey));
  const idOf = async (name) => (await read('students')).find((student) => student.name === name).id;
  /** The id of the request that a device has made to sign in. */
  const requestOf = async ({ view: { you } }) => {
    const find = ({ view }) => view.signInRequests.find(({ participant }) => participant === you.id);
    return find(await host.until(find)).id;
  };
  return { site, host, code: host.code, read, idOf, requestOf };
}

/** A class with a roster, two assignments, a sketch, a snapshot, a team, paint, a link, a draft and a catch-up. */
export async function busyClassIn(site) {
  const made = await classIn(site);
  const { host, code, idOf } = made;
  await host.ok('roster', { names: [{ name: 'López, Ana', id: '0071' }, 'Ben Ode', 'Cy Wu'] });
  const [ana, ben] = [await site.student(code, 'ana lopez'), await site.student(code, 'Ben Ode')];
  await ana.ok('answer', { question: 1, value: 'Quokkas', attachment: snapshotOf('My graph') });
  await host.ok('lessonStep', { step: 1 });
  await ben.ok('answer', { question: 2, value: [3, 9] });
  await host.ok('reveal', { question: 2 });
  await host.until(({ frame, view }) => frame.tick === 4 && !view.controls.playing);
  await host.ok('setLesson', { lesson: { ...shortLesson(), title: 'Second' } });
  await host.ok('paint', { squares: [0, 1], species: null });
  await host.skip(120);
  await host.ok('fork');
  await host.ok('compareRun', { run: 1 });
  const { path } = await host.ok('linkRun', { run: host.frame.run.id });
  await ana.ok('answer', { question: 4, value: 'Half writ', draft: true });
  await host.ok('openAssignment', { assignment: 1, participant: await idOf('Cy Wu') });
  return { ...made, ana, ben, path };
}

/** All that a host can read of a class, with its code taken out. */
export async function contentsOf(site, code, options) {
  const paths = [
    'students',
    'assignments',
    'work?assignment=1',
    'answers.csv?assignment=1',
    'lesson.json?assignment=1',
    'lesson.json',
    'questions/2/curve',
    'board.txt',
    'populations.csv',
  ];
  const contents = [await site.get(`${code}-1/board.txt`, options)];
  for (const path of paths) contents.push(await site.get(`${code}/${path}`, options));
  return JSON.parse(JSON.stringify(contents).replaceAll(code, 'CODE'));
}

/** A teacher's browser, as far as the server sees it. */
export class TeacherClient {
  constructor(site, key = randomBytes(24).toString('hex')) {
    Object.assign(this, { site, key });
  }

  get options() {
    return { headers: { 'x-wildlife-teacher': this.key } };
  }

  fetch(method, path, body, headers) {
    const sent = body === undefined || body instanceof Uint8Array ? body : JSON.stringify(body);
    return this.site.fetch(`/api/${path}`, { method, body: sent, headers: { ...this.options.headers, ...headers } });
  }

  async ok(...request) {
    const response = await this.fetch(...request);
    const bytes = Buffer.from(await response.arrayBuffer());
    expect(response.ok, String(bytes.subarray(0, 300))).toBe(true);
    return response.headers.get('content-type')?.includes('json') ? JSON.parse(String(bytes)) : bytes;
  }

  async refused(...request) {
    return (await (await this.fetch(...request)).json()).error;
  }

  adopt({ code, hostKey }) {
    return this.ok('PUT', `teacher/classes/${code}`, undefined, bearer(hostKey).headers);
  }

  async newClass() {
    const made = await this.ok('POST', 'rooms', { model: 'plain' });
    await this.adopt(made);
    return made;
  }

  async classes() {
    return (await this.ok('GET', 'teacher')).classes;
  }
}
