// Questions and lessons in a simulated class, and who may hear of an answer.
import assert from 'node:assert/strict';
import { shortLesson } from '../support/lessons.ts';
import { SMALL_WEB } from './people.ts';

const LESSON = shortLesson(JSON.parse(SMALL_WEB));

/** Every answer is a number of its own from here up, alone or in a text, so that it can be told wherever it turns up. */
const FIRST_ANSWER = 987_650_000;

export class Teaching {
  /** By number, each answer that has been sent. */
  answers = new Map();
  /** What the host has asked for, whether or not it came about. */
  revealed = new Set();
  picked = new Set();
  heirs = new Map();

  constructor(random) {
    this.random = random;
  }

  get request() {
    return this.random.percent(50) ? { lesson: LESSON, pace: this.random.pick(['host', 'own']) } : undefined;
  }

  command({ view, person, frame }) {
    const { random } = this;
    const asked = random.pick(view.questions);
    const question = asked?.id ?? 1;
    const someone = () => random.pick(view.people)?.id ?? 'none';
    const step = Math.max(0, (view.lesson?.step ?? 0) + random.pick([-1, 0, 1, 1]));
    if (person.hostKey) {
      const kind = random.pick(['text', 'number', 'curve']);
      return random.pick([
        {
          type: 'ask',
          question: { kind, prompt: 'Well?', ...(kind === 'curve' && { ticks: 3 }) },
          lock: random.percent(30),
        },
        ...[0, 1].map(() => ({ type: 'reveal', question })),
        ...[0, 1].map(() => ({ type: 'lessonStep', step, again: random.percent(20) })),
        { type: 'pick', question, participant: someone(), picked: true },
        { type: 'putAway', question },
        random.pick([
          { type: 'mark', question, participant: someone(), points: 0, comment: 'Well done' },
          { type: 'questionPoints', question, points: 2 },
          { type: 'returnWork', revise: random.percent(70) },
        ]),
        random.pick([{ type: 'clearPool' }, { type: 'showSnapshot', snapshot: null }, { type: 'cancelStep' }]),
        { type: 'lessonPace', pace: random.pick(['host', 'own']) },
        { type: 'setLesson', lesson: random.percent(80) ? LESSON : null, edited: random.percent(50) },
        random.percent(30) ? { type: 'moveWork', from: someone(), to: someone() } : { type: 'reveal', question },
      ]);
    }
    if (random.percent(40))
      return random.pick([{ type: 'ownBoard' }, { type: 'lessonStep', step }, { type: 'reveal', question }]);
    if (random.percent(10)) {
      const measure = { what: 'final', species: frame.model.species[0].id };
      return {
        type: 'pool',
        run: frame.run.id,
        params: frame.params,
        key: 'size',
        ticks: 5,
        measure,
        runs: [[9, random.below(9), 1]],
      };
    }
    const number = FIRST_ANSWER + this.answers.size;
    const { kind } = asked?.question ?? {};
    const draft = kind === 'text' && random.percent(30);
    this.answers.set(number, { author: view.you.id, question, kind, draft });
    return { type: 'answer', question, value: { text: `I say ${number}`, curve: [number, 1] }[kind] ?? number, draft };
  }

  sent({ person }, { type, question, participant, from, to }) {
    if (!person.hostKey) return;
    if (type === 'reveal') this.revealed.add(question);
    if (type === 'pick') this.picked.add(`${question} ${participant}`);
    if (type === 'moveWork') this.heirs.set(from, [...(this.heirs.get(from) ?? []), to]);
  }

  checkSecrecy({ person }, { participant }, text) {
    for (const [number] of text.matchAll(/(?<![\d.])98765\d{4}(?!\d)/g)) {
      const { author, question, kind, draft } = this.answers.get(Number(number)) ?? {};
      const owners = new Set([author]);
      for (const owner of owners) for (const heir of this.heirs.get(owner) ?? []) owners.add(heir);
      const isPicked = [...owners].some((owner) => this.picked.has(`${question} ${owner}`));
      const isShown = !draft && this.revealed.has(question) && (kind !== 'text' || isPicked);
      assert(
        isShown || (!person.projector && owners.has(participant.id)),
        'An answer was sent to someone who may not see it',
      );
    }
  }
}
