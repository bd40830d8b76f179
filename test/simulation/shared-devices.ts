// A class whose devices change hands. What each device may know is worked out from who holds it, never from the engine.

import assert from 'node:assert/strict';
import { createClass, readFirstRun } from '../../shared/engine/creation.ts';
import { assignmentsOf } from '../../shared/engine/features/lessons/assignments.ts';
import { workOf } from '../../shared/engine/features/lessons/work.ts';
import { shortLesson } from '../support/lessons.ts';
import { Screen, SMALL_WEB } from './people.ts';

const LESSON = shortLesson(JSON.parse(SMALL_WEB));
const TURNS = 150;
const CHILDREN = ['Anselm', 'Berit', 'Cosmo', 'Dagny'];
/** This child may be erased, so nobody pretends to be them: their name is then free for anyone. */
const LEAVER = 'Dagny';
/** This child is on the roster and never comes, so no student may ever hear of them. */
const ABSENTEE = 'Zebedee';

export class SharedDevices {
  /** By its text, each answer and draft that has been sent. */
  answers = new Map();
  /** Whose each code is, as told to a device that was signing in, or to the host. */
  codes = new Map();
  /** The children who are known to have signed in. Until then, anyone who types a name on the roster is believed. */
  arrived = new Set();
  ids = new Map();
  erased = false;

  constructor(simulation) {
    this.simulation = simulation;
    this.random = simulation.random;
  }

  async run() {
    const { simulation, random } = this;
    const { time } = simulation;
    const { env } = simulation.process.engine;
    const { code, hostKey } = await time.wait(createClass(env, readFirstRun(env, { lesson: LESSON })));
    simulation.code = code;
    this.host = new Screen(simulation, { token: simulation.newSecret(), hostKey, receipts: 'never' }, code);
    await time.pass(2000, () => this.host.live);
    if (random.percent(60))
      await time.wait(this.host.connection.send({ type: 'roster', names: [...CHILDREN, ABSENTEE] }));
    this.devices = [0, 1, 2].map(() => this.freshDevice());
    for (let turn = 0; turn < TURNS && !simulation.error; turn++) {
      simulation.screens = [this.host, ...this.devices];
      await time.pass(random.percent(30) ? 0 : random.below(400));
      const dice = random.below(100);
      if (dice < 65) this.useDevice(random.below(this.devices.length));
      else if (dice < 94) this.teach();
      else if (dice < 96) random.pick(this.devices).channel.cut();
      else if (dice < 98) await simulation.restart(false);
      else simulation.breakStore();
    }
    simulation.stormy = false;
    await time.pass(5000);
    if (simulation.error) throw simulation.error;
    await simulation.restart(false);
    await time.wait(simulation.process.engine.request(code, { hostKey }, (context) => this.checkWork(context)));
  }

  freshDevice(token = this.simulation.newSecret()) {
    const { simulation, random } = this;
    const holder = random.pick(CHILDREN);
    const person = { token, receipts: 'never', busy: 0, holder, mayKnow: new Set([holder]), isSignedIn: false };
    return new Screen(simulation, person, simulation.code);
  }

  useDevice(place) {
    const { random } = this;
    const screen = this.devices[place];
    const { person, view, connection } = screen;
    if (random.percent(connection.link.state === 'ended' ? 60 : 6)) {
      connection.close();
      // "I am someone else" makes a new token. A device that was signed out may also pass on with the one that it has.
      this.devices[place] = this.freshDevice(
        connection.link.reason?.code === 'signed-out' && !person.busy ? person.token : undefined,
      );
      return;
    }
    if (!screen.live) return;
    // A device that was signed out while it was offline comes back as a visitor, and is asked for a name again.
    if (view.student === null) person.isSignedIn = false;
    if (!person.isSignedIn && !person.busy && view.student?.name.startsWith(person.holder)) this.noteSignedIn(screen);
    if (!person.isSignedIn) void (person.busy || this.signIn(screen));
    else if (random.percent(15) && !person.busy) {
      // A program may sign in as someone else without a new token. Until that is done, the device is still the first child.
      Object.assign(person, { holder: random.pick(CHILDREN), isSignedIn: false });
      person.mayKnow.add(person.holder);
    } else this.work(screen);
  }

  noteSignedIn({ person, view }) {
    Object.assign(person, { isSignedIn: true, mayKnow: new Set([person.holder]) });
    this.arrived.add(person.holder);
    this.ids.set(view.you.id, person.holder);
    this.codes.set(view.student.code, person.holder);
  }

  send({ person, connection }, command) {
    person.busy++;
    return connection.send(command).finally(() => person.busy--);
  }

  signIn(screen) {
    const { random } = this;
    const { holder } = screen.person;
    const code = random.pick([...this.codes].filter(([, owner]) => owner === holder))?.[0];
    const other = random.pick(
      [...this.arrived].filter((name) => name !== holder && name !== LEAVER && !screen.person.mayKnow.has(name)),
    );
    const attempts = [
      { name: holder },
      { name: holder },
      { code: code ?? 'BBBBBBBB' },
      other ? { name: other } : { code: 'CCCCCCCC' },
    ];
    void this.send(screen, { type: 'signIn', ...random.pick(attempts) });
  }

  work(screen) {
    const { random } = this;
    const { view, person } = screen;
    const [catchUp] = view.catchUps;
    if (catchUp && random.percent(40))
      return void this.send(screen, { type: 'catchUpBoard', assignment: catchUp.assignment });
    const question = view.questions.find((asked) => asked.question.kind === 'text')?.id ?? 1;
    const value = `work-${this.answers.size}-end`;
    const answer = { author: person.holder, question, draft: random.percent(30), acknowledged: false };
    this.answers.set(value, answer);
    void this.send(screen, { type: 'answer', question, value, draft: answer.draft }).then(({ ok }) => {
      answer.acknowledged = ok;
    });
  }

  /** The host looks at who is really holding a device before allowing its name. */
  teach() {
    const { random, host } = this;
    if (!host.live) return;
    const [request] = host.view.signInRequests ?? [];
    const asker =
      request &&
      this.devices.find(({ view }) => view?.you.id === request.participant && view.signIn === 'waiting')?.person;
    const isClear = this.devices.filter(({ view }) => view?.you.id === request?.participant).length === 1;
    const [id, name] = random.pick([...this.ids]) ?? ['none'];
    const twin = [...this.ids].find(([other, owner]) => owner === name && other !== id)?.[0] ?? id;
    const command = request
      ? this.decide(request, isClear ? asker : undefined)
      : random.pick([
          { type: 'setLesson', lesson: LESSON },
          {
            type: 'openAssignment',
            assignment: 1 + random.below(host.view.assignment ?? 1),
            participant: id,
            open: random.percent(70),
          },
          { type: 'replaceStudentCode', participant: id },
          { type: 'moveWork', from: id, to: twin },
          name === LEAVER ? { type: 'eraseStudent', participant: id } : { type: 'recall' },
        ]);
    this.erased ||= command.type === 'eraseStudent';
    if (command.type === 'allowSignIn') asker.busy++;
    void host.connection.send(command).then(({ code }) => {
      if (command.type === 'allowSignIn') asker.busy--;
      if (command.type === 'replaceStudentCode' && code) this.codes.set(code, name);
    });
  }

  decide({ id: request, name, candidates }, asker) {
    if (asker?.holder !== name || asker.busy) return { type: 'declineSignIn', request };
    return { type: 'allowSignIn', request, student: this.random.percent(15) ? null : candidates[0]?.id };
  }

  sent() {}

  /** Is called with every packet that the engine sends. */
  checkSecrecy({ person }, _connection, text) {
    if (person.hostKey) return;
    assert(!text.includes(ABSENTEE), 'The roster was sent to a student');
    for (const [value] of text.matchAll(/work-\d+-end/g))
      assert(person.mayKnow.has(this.answers.get(value).author), 'A device was sent another student’s work');
    for (const [code, owner] of this.codes)
      assert(!text.includes(code) || person.mayKnow.has(owner), 'A device was sent another student’s code');
  }

  /** Every stored answer is under its author's name, and no child's last acknowledged answer to a question has been lost. */
  async checkWork(context) {
    const stored = new Set();
    for (const { id } of assignmentsOf(context.classroom.state))
      for (const { name, answers } of (await workOf(context, id)).students)
        for (const [question, { value, others = [] }] of Object.entries(answers))
          for (const text of [value, ...others]) {
            const { author } = this.answers.get(text);
            assert(
              name.startsWith(author) || (this.erased && author === LEAVER),
              'An answer is under another student’s name',
            );
            stored.add(`${author} ${question}`);
          }
    for (const { author, question, draft, acknowledged } of this.answers.values())
      if (acknowledged && !draft && !(this.erased && author === LEAVER))
        assert(stored.has(`${author} ${question}`), 'An acknowledged answer is missing');
  }
}
