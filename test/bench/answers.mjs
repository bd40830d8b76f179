// What one answer costs in a class at its own pace, at the usual size and with ten times the earlier answers or the boards.
import { figure, median } from './measure.mjs';
import { startProcess, Viewer } from './rig.mjs';

const TEXT = 'The otters ate the urchins, so more of the kelp could grow. '.repeat(4);
const [ROUNDS, ANSWERS] = [7, 200];

function lessonOf(steps) {
  const questions = [1, 2, 3, 4, 5, 6].map((number) => ({ kind: 'text', prompt: `Why ${number}?` }));
  const step = { title: 'Think', instruction: 'Think.', world: { model: 'plain', params: { size: 10 } }, questions };
  return { format: 'wildlife-lesson', version: 1, title: 'A lesson', steps: Array(steps).fill(step) };
}

/** Each student has a board of their own, and has answered every question. The host fetches each change, as the page does. */
async function measure(boards, steps) {
  const server = await startProcess();
  const { code, hostKey } = await server.post({ lesson: lessonOf(steps), pace: 'own' });
  const host = await Viewer.join(server, code, { hostKey, paced: true });
  const students = [];
  for (let place = 0; place < boards; place++) {
    const first = await Viewer.join(server, code);
    await first.command({ type: 'signIn', name: `Student ${place}` });
    const board = await first.command({ type: 'ownBoard' });
    await first.leave();
    const student = await Viewer.join(server, board.code, { token: first.token, paced: true });
    for (let step = 0; step < steps; step++) {
      if (step > 0) await student.command({ type: 'lessonStep', step });
      for (let question = 6 * step + 1; question <= 6 * step + 6; question++)
        await student.command({ type: 'answer', question, value: TEXT });
    }
    students.push(student);
  }
  let version = '';
  const fetchChanges = async () => {
    const text = await (
      await fetch(`${server.url}/api/rooms/${code}/work-update?since=${version}`, {
        headers: { authorization: `Bearer ${hostKey}` },
      })
    ).text();
    version = JSON.parse(text).version;
    return text.length;
  };
  const answer = (count) => students[count % boards].command({ type: 'answer', question: 1, value: TEXT + count });
  const sent = () => [host, ...students].reduce((sum, { ws }) => sum + ws._socket.bytesRead, 0);
  const [cpu, bytes, updates, fetches] = [[], [], [], []];
  let count = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [before, { cpuMs }] = [sent(), await server.ask()];
    for (let left = ANSWERS; left > 0; left--) await answer(count++);
    cpu.push(((await server.ask()).cpuMs - cpuMs) / ANSWERS);
    bytes.push((sent() - before) / ANSWERS);
    await fetchChanges();
    await fetchChanges();
    await answer(count++);
    const fetching = await server.ask();
    updates.push(await fetchChanges());
    fetches.push((await server.ask()).cpuMs - fetching.cpuMs);
  }
  await server.stop();
  return { cpu: median(cpu), bytes: median(bytes), update: median(updates), fetch: median(fetches) };
}

export default async function* () {
  const usual = await measure(10, 2);
  for (const [what, larger] of [
    ['120 earlier answers each, beside 12', await measure(10, 20)],
    ['100 boards, beside 10', await measure(100, 2)],
  ]) {
    for (const [part, name, unit] of [
      ['cpu', 'server CPU', 'ms'],
      ['bytes', 'sent to all screens', 'bytes'],
      ['update', 'fetched by the host', 'bytes'],
      ['fetch', 'server CPU for that fetch', 'ms'],
    ]) {
      const ratio = larger[part] / usual[part];
      yield {
        what: `One answer, with ${what}: ${name}`,
        ours: `${figure(larger[part], unit === 'ms' ? 2 : 0)} ${unit} (${figure(ratio, 2)}×)`,
        beside: `${figure(usual[part], unit === 'ms' ? 2 : 0)} ${unit}`,
        target: '1.2×',
        met: ratio <= 1.2,
      };
    }
  }
}
