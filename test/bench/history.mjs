// What a class's history costs: 35 students with 100 assignments behind them, beside 35 with 10.
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { figure, median } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const STUDENTS = 35;
const ANSWER = 'The otters ate the urchins, so more of the kelp could grow. '.repeat(4);
const questions = [1, 2, 3, 4].map((number) => ({ kind: 'text', prompt: `Why ${number}?` }));
const step = { title: 'Think', instruction: 'Think.', world: { model: 'plain', params: { size: 10 } }, questions };
const LESSON = { format: 'wildlife-lesson', version: 1, title: 'A lesson', steps: [step] };

async function timed(act) {
  const started = performance.now();
  await act();
  return performance.now() - started;
}

async function classWith(assignments) {
  const server = await startProcess();
  const { code, hostKey } = await server.post({ model: 'plain' });
  const host = await Viewer.join(server, code, { hostKey });
  const students = await Viewer.crowd(STUDENTS, () => Viewer.join(server, code));
  for (const [place, student] of students.entries())
    await student.command({ type: 'signIn', name: `Student ${place}` });
  const answer = (student, question, value = ANSWER) => student.command({ type: 'answer', question, value });
  let last = 0;
  for (let taught = 0; taught < assignments; taught++) {
    await host.command({ type: 'setLesson', lesson: LESSON });
    for (const _ of questions) {
      last++;
      await Promise.all(students.map((student) => answer(student, last)));
    }
  }
  const [joins, answers] = [[], []];
  for (let round = 0; round < 10; round++) {
    for (const student of students) {
      answers.push(await timed(() => answer(student, last, ANSWER + round)));
      joins.push(await timed(async () => (await Viewer.join(server, code, { token: student.token })).leave()));
    }
  }
  const heap = (await server.ask({ collect: true })).memory.heapUsed / 1e6;
  return { server, code, hostKey, host, joining: median(joins), answering: median(answers), heap };
}

export default async function* () {
  const young = await classWith(10);
  await young.server.stop();
  const old = await classWith(100);
  for (const [what, unit] of [
    ['joining', 'ms'],
    ['answering', 'ms'],
    ['heap', 'MB'],
  ]) {
    const ratio = old[what] / young[what];
    yield {
      what: `100 assignments: ${what}`,
      ours: `${figure(old[what], 1)} ${unit} (${figure(ratio, 2)}×)`,
      beside: `10 assignments: ${figure(young[what], 1)} ${unit}`,
      target: '1.2×',
      met: ratio <= 1.2,
    };
  }

  const { server, code, hostKey, host } = old;
  const headers = { authorization: `Bearer ${hostKey}`, 'x-wildlife-teacher': randomBytes(24).toString('hex') };
  const read = (path) => fetch(`${server.url}/api/rooms/${code}/${path}`, { headers });
  const [first, second, third] = await (await read('students')).json();
  let file = null;
  const acts = {
    'merging two students': () => host.command({ type: 'moveWork', from: first.id, to: second.id }),
    'erasing a student': () => host.command({ type: 'eraseStudent', participant: third.id }),
    'exporting the class': async () => {
      file = await (await read('export')).arrayBuffer();
    },
    'importing it': async () => {
      const response = await fetch(`${server.url}/api/teacher/import`, { method: 'POST', body: file, headers });
      if (!response.ok) throw new Error(await response.text());
    },
    'adding a roster of 300': () =>
      host.command({ type: 'roster', names: Array.from({ length: 300 }, (_, at) => `New ${at}`) }),
  };
  for (const [what, act] of Object.entries(acts)) {
    await server.ask();
    // The probe notices a hold only between two of its own samples.
    await setTimeout(20);
    const ms = await timed(act);
    await setTimeout(20);
    const { longestHoldMs: hold } = await server.ask();
    yield {
      what: `100 assignments: ${what}`,
      ours: `${figure(ms)} ms; longest hold ${figure(hold)} ms`,
      target: 'a hold of about 50 ms',
      met: hold <= 60,
    };
  }
  await server.stop();
}
