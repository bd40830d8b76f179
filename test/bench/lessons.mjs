// A hundred classes in the lesson of the otters: a third steering, a third answering, and a third in teams.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { underLoad } from './load.mjs';
import { startProcess, Viewer } from './rig.mjs';

const [CLASSES, STUDENTS, TEAMS, SECONDS] = [100, 30, 6, 60];

const goToStep = (host, students, step) =>
  Promise.all([...[host, ...students].map((one) => once(one, 'keyframe')), host.command({ type: 'lessonStep', step })]);

/** Each sets a class up, and returns what its students then do: how often, and the command for a student's turn. */
const PHASES = [
  async function steering({ host, students }) {
    await Promise.all(students.map((student) => student.command({ type: 'adopt' })));
    await Promise.all([once(host, 'diff'), host.command({ type: 'play' })]);
    const act = (send, student, turn) =>
      send(student, { type: 'steer', rows: (turn % 3) - 1, cols: 1 }).catch(() => send(student, { type: 'adopt' }));
    return { students, everyMs: 1000, act };
  },

  async function answering({ host, students }) {
    await goToStep(host, students, 3);
    const { question } = await host.command({ type: 'ask', question: { kind: 'text', prompt: 'Why?' } });
    await host.command({ type: 'speed', ticksPerSecond: 2 });
    await host.command({ type: 'play' });
    const value = (turn) => `Otters eat the urchins that eat the kelp. `.repeat(1 + (turn % 5));
    return {
      students,
      everyMs: 20_000,
      act: (send, student, turn) => send(student, { type: 'answer', question, value: value(turn) }),
    };
  },

  async function inTeams({ host, students, join }) {
    await goToStep(host, students, 2);
    const members = [];
    for (let team = 0; team < TEAMS; team++) {
      const own = students.splice(0, STUDENTS / TEAMS);
      const { code } = await own[0].command({ type: 'fork' });
      for (const student of own) {
        await student.leave();
        members.push(await join(code, student.token));
        await members.at(-1).command({ type: 'joinTeam' });
      }
      await members.at(-1).command({ type: 'speed', ticksPerSecond: 2 });
      await members.at(-1).command({ type: 'play' });
    }
    host.ws.send('42["wall",true]');
    const act = (send, student, turn) => send(student, { type: 'params', values: { 'regrow.kelp': 14 + (turn % 14) } });
    return { students: members, everyMs: 60_000, act };
  },
];

export default async function* () {
  const server = await startProcess();
  const rooms = [];
  for (let at = 0; at < CLASSES; at++) {
    const { code, hostKey } = await server.post({ lesson: 'otters' });
    const join = (room, token) => Viewer.join(server, room, { paced: true, token });
    const host = await Viewer.join(server, code, { paced: true, hostKey });
    rooms.push({ host, join, students: await Viewer.crowd(STUDENTS, () => join(code)) });
  }
  // A round ends by itself, so those that steer begin last.
  const classes = [];
  for (const [at, phase] of [...PHASES.entries()].reverse())
    classes.push(...(await Promise.all(rooms.filter((_, room) => room % PHASES.length === at).map(phase))));

  yield* await underLoad(server, '100 classes in mid-lesson', CLASSES * (STUDENTS + 1), (send) => {
    const started = performance.now();
    const behave = async ({ everyMs, act }, student, at, offset) => {
      // A server that is behind answers late, and the run still ends on time.
      const isDue = (turn) => Math.max((turn + offset) * everyMs, performance.now() - started) < SECONDS * 1000;
      for (let turn = 0; isDue(turn); turn++) {
        await setTimeout(Math.max(0, started + (turn + offset) * everyMs - performance.now()));
        await act(send, student, turn + at);
      }
    };
    return Promise.all(
      classes.flatMap((one, room) =>
        one.students.map((student, at) => behave(one, student, at, (at + room / CLASSES) / STUDENTS)),
      ),
    );
  });
  await server.stop();
}
