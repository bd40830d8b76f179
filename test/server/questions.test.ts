import { describe, expect, test } from 'vitest';
import { serve } from '../support/server.ts';
import { expectAgreement } from '../support/site.ts';
import { meadow } from '../support/webs.ts';

const TEXT = { kind: 'text', prompt: 'Why?' };
const CURVE = { kind: 'curve', prompt: 'Sketch it', species: 'rabbit', ticks: 10 };

async function lesson(body = meadow()) {
  const site = await serve();
  const host = await site.host(body);
  const [ada, bo] = [await site.join(host.code), await site.join(host.code, { paced: false })];
  const as = (client) => ({
    headers: { 'x-wildlife-token': client.token, ...(client.hostKey && { authorization: `Bearer ${client.hostKey}` }) },
  });
  const status = async (path, client) => (await site.fetch(`/api/rooms/${path}`, as(client))).status;
  const ask = async (question, more) => (await host.ok('ask', { question, ...more })).question;
  return { site, host, ada, bo, as, status, ask, code: host.code };
}

/** Everything that a socket is sent from now on, as text. */
function overhear({ socket }) {
  const heard = [];
  socket.onAny((...packet) => heard.push(JSON.stringify(packet)));
  return () => heard.join();
}

test.each([
  [{ kind: 'choice', prompt: 'Which?', options: ['Up', 'Down'] }, [0, 'Down', 0], [0, 1], 'Down'],
  [{ kind: 'number', prompt: 'How many?' }, [1, -2.5, 7], [-2.5, 7], '-2.5'],
  [{ kind: 'square', prompt: 'Where?' }, [1, 22, 399], [22, 399], '"row 2, column 3"'],
  [
    CURVE,
    [
      [1, 1],
      [60, 30.4, 0],
      [5, 6],
    ],
    [
      [5, 6],
      [60, 30, 0],
    ],
    '60 30 0',
  ],
])(
  'question %# is answered while locked, changed, revealed without names, and handed in',
  async (question, [first, second, other], results, cell) => {
    const { site, host, ada, bo, as, ask, code } = await lesson();
    await host.ok('lock', { locked: true });
    const id = await ask(question);
    for (const [client, value] of [
      [ada, first],
      [ada, second],
      [bo, other],
    ])
      await client.ok('answer', { question: id, value });
    expect([bo.view.answered, bo.view.questions[0].results]).toEqual([{ [id]: 2 }, undefined]);
    expect(await ada.refused('reveal', { question: id })).toMatchObject({ code: 'host-only' });
    await host.ok('reveal', { question: id });
    await host.ok('reveal', { question: id });
    expect((await site.join(code)).view.questions).toMatchObject([{ id, state: 'revealed', results }]);
    expect(await ada.refused('answer', { question: id, value: first })).toMatchObject({ key: 'refused.revealed' });
    expect(await site.get(`${code}/answers.csv`, as(host))).toContain(
      `,${question.kind},${question.prompt},${cell},no\r\n`,
    );
  },
);

test('an answer reaches only its author and the host, and a text is shown only when it is picked', async () => {
  const { site, host, ada, bo, as, status, ask, code } = await lesson();
  const projector = await site.join(code, { token: host.token, hostKey: host.hostKey, projector: true });
  const adasProjector = await site.join(code, { token: ada.token, projector: true });
  const heard = [bo, projector, adasProjector].map(overhear);
  const id = await ask(TEXT);
  await ada.ok('answer', { question: id, value: 'half a secret', draft: true });
  await ada.ok('answer', { question: id, value: 'my secret' });
  await host.ok('reveal', { question: id });
  for (const client of [bo, projector, adasProjector]) await client.ok('pause');
  expect(heard.map((all) => all()).join()).not.toContain('secret');
  expect(JSON.stringify([(await site.join(code)).view, await site.get(`${code}/work`, as(bo))])).not.toContain(
    'secret',
  );
  expect([await status(`${code}/answers.csv`, ada), await status(`${code}/lesson.json`, ada)]).toEqual([403, 403]);
  for (const reader of [ada, host])
    expect(JSON.stringify(await site.get(`${code}/work`, as(reader)))).toContain('my secret');
  await host.ok('pick', { question: id, participant: ada.view.you.id, picked: true });
  await projector.until(({ view }) => view.questions[0].results.length > 0);
  expect(projector.view.questions[0].results).toEqual(['my secret']);
  // Someone who has yet to answer still can.
  await bo.ok('answer', { question: id, value: 'late' });
  expect(bo.view.answers[id]).toMatchObject({ late: true });
});

test('a text that changes after it was picked is no longer picked', async () => {
  const { host, ada, ask } = await lesson();
  const question = await ask(TEXT);
  await ada.ok('answer', { question, value: 'polite' });
  await host.ok('pick', { question, participant: ada.view.you.id, picked: true });
  await ada.ok('answer', { question, value: 'rude' });
  expect(
    await host.refused('pick', { question, participant: ada.view.you.id, picked: true, text: 'polite' }),
  ).toMatchObject({ code: 'stale' });
  await host.ok('reveal', { question });
  expect(host.view.questions[0].results).toEqual([]);
});

test('thirty-five answers at once are all kept through a restart, as text, and go with the room', async () => {
  const { site, host, as, ask, code } = await lesson();
  const question = await ask({ kind: 'text', prompt: '=1+1' });
  const texts = Array.from({ length: 35 }, (_, at) => `=cmd|"${at}", é\n<b>`);
  const students = await Promise.all(texts.map(() => site.join(code)));
  await students[0].ok('rename', { name: '@Ada' });
  await Promise.all(students.map((student, at) => student.ok('answer', { question, value: texts[at] })));
  const again = await site.restart();
  const csv = await again.get(`${code}/answers.csv`, as(host));
  expect(csv).toMatch(/^question,name,step,kind,prompt,answer,after_reveal\r\n1,'@Ada,,text,'=1\+1,/);
  for (const text of texts) expect(csv).toContain(`,"'${text.replaceAll('"', '""')}",`);
  await again.fetch(`/api/rooms/${code}`, { method: 'DELETE', ...as(host) });
  expect(await again.server.store.read(code, { from: '', to: '~' })).toEqual([]);
});

test('with the host’s say-so, a student takes up their name, answers, draft and team on another device', async () => {
  const { site, host, ada, ask, code } = await lesson();
  const [first, second] = [await ask(TEXT), await ask({ ...TEXT, prompt: 'And?' })];
  await ada.ok('rename', { name: 'Ada' });
  await ada.ok('answer', { question: first, value: 'done' });
  await ada.ok('answer', { question: second, value: 'half', draft: true });
  await ada.ok('fork');
  const phone = await site.join(code);
  await phone.ok('answer', { question: second, value: 'more', draft: true });
  const handover = { from: ada.view.you.id, to: phone.view.you.id };
  expect(await phone.refused('moveWork', handover)).toMatchObject({ code: 'host-only' });
  await host.ok('moveWork', handover);
  await phone.until(({ view }) => view.people.some(({ id, name }) => id === view.you.id && name === 'Ada'));
  expect(phone.view).toMatchObject({ answers: { [first]: { value: 'done' } }, drafts: { [second]: 'half\nmore' } });
  expect(phone.view.classroom.teams[0].members).toEqual([handover.to]);
  // Both devices are now the one student.
  await ada.until(({ view }) => view.you.id === handover.to);
  expect(ada.view.answers).toEqual(phone.view.answers);
});

test.each([
  [{ kind: 'choice', prompt: 'Which?', options: ['One'] }, 'give at least two options'],
  [{ kind: 'text', prompt: ' \u200b' }, 'it is blank'],
  [{ kind: 'essay', prompt: 'Why?' }, '"choice", "number", "text", "square" or "curve"'],
  [{ ...CURVE, species: 'rabit' }, 'Did you mean "rabbit"?'],
])('the question %j is refused with its cause', async (question, cause) => {
  expect((await (await lesson()).host.refused('ask', { question })).message).toContain(cause);
});

test.each([
  [{ kind: 'choice', prompt: 'Which?', options: ['Up', 'Down'] }, 2],
  [{ kind: 'number', prompt: 'How many?' }, '7'],
  [{ kind: 'square', prompt: 'Where?' }, 400],
  [TEXT, 'x'.repeat(3001)],
  [CURVE, [1, -1]],
])('answer %# does not fit its question, and the earlier one stands', async (question, value) => {
  const { ada, ask } = await lesson();
  expect((await ada.refused('answer', { question: await ask(question), value })).message).toMatch(
    /^The answer is not valid/,
  );
  expect(ada.view.answers).toEqual({});
});

describe('an open prediction', () => {
  test('leaves no future, comparison, fork or other run within a student’s reach, and the reveal brings the future back', async () => {
    const { site, host, ada, status, ask, code } = await lesson();
    await host.step(6);
    await host.ok('disturb', { kind: 'remove', species: 'fox' });
    await host.step(6);
    const team = await site.member((await ada.ok('fork')).code, { token: ada.token });
    await host.ok('compareTeam', { team: team.code });
    await ada.ok('seek', { tick: 5 });
    const question = await ask(CURVE);
    const late = await site.join(code);
    expect(late.frame).toMatchObject({ tick: 5, chart: { head: 5 }, marks: [] });
    expect(late.view).toMatchObject({ predicting: true, overlay: null, upcoming: null });
    for (const [type, fields] of [
      ['fork'],
      ['reopenRun', { run: 1 }],
      ['compareRun', { run: 1 }],
      ['linkRun', { run: 1 }],
      ['undo', { id: 1 }],
    ])
      expect(await ada.refused(type, fields)).toMatchObject({ key: 'refused.predicting' });
    for (const path of [`${code}/runs/1`, `${code}/runs/1/counts`, `${team.code}/populations.csv`])
      expect(await status(path, ada), path).toBe(403);
    expect([team.link.reason.key, await status(`${code}/runs/1`, host)]).toEqual(['refused.predicting', 200]);

    await host.ok('speed', { ticksPerSecond: 30 });
    await host.ok('reveal', { question });
    await ada.until(({ frame, view }) => frame.tick === 15 && !view.controls.playing);
    expect([ada.frame.run.id, ada.frame.world.counts[2], ada.view.predicting]).toEqual([1, 0, false]);
    expect(await site.get(`${code}/runs/1/counts?from=15&to=99`)).toEqual([ada.frame.world.counts]);
    await expectAgreement(site, [host, ada, late]);
  });

  test('lets anyone pause, step and change parameters, unless it was asked with the lock', async () => {
    const { host, ada, ask } = await lesson();
    await host.ok('putAway', { question: await ask(CURVE) });
    const free = await ask(CURVE);
    await ada.step();
    await ada.ok('params', { values: { 'breed.fox': 1 } });
    const question = await ask(
      { ...CURVE, change: { type: 'disturb', kind: 'remove', species: 'fox' } },
      { lock: true },
    );
    expect(await ada.refused('play')).toMatchObject({ key: 'refused.locked' });
    // It would give the other away.
    expect((await host.ok('reveal', { question: free })).warnings).toEqual([
      expect.stringContaining('another prediction is still open'),
    ]);
    expect(host.view.controls).toMatchObject({ locked: true, playing: false });
    await host.step(2);
    await host.ok('reveal', { question });
    expect([host.view.controls.locked, host.view.controls.goal?.tick, host.frame.marks.at(-1).tick]).toEqual([
      false,
      11,
      1,
    ]);
    expect(await ada.refused('answer', { question: 1, value: [1, 2] })).toMatchObject({
      key: 'refused.questionClosed',
    });
  });

  test('is still revealed when the host has gone to another world', async () => {
    const { host, ask } = await lesson();
    const question = await ask({ ...CURVE, change: { type: 'disturb', kind: 'remove', species: 'fox' } });
    await host.ok('model', { model: 'food-chain' });
    await host.ok('reveal', { question });
    expect([host.view.questions[0].moment.run, host.view.controls.playing]).toEqual([1, false]);
  });
});
