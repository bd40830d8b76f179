// The curve of what happened, which goes with a sketch on screen and in reports.
import { expect, test } from 'vitest';
import { ecosystemFrom } from '../../shared/library.ts';
import { serve } from '../support/server.ts';
import { meadow } from '../support/webs.ts';

const sketch = (title, more) => ({
  title,
  instruction: 'Guess.',
  speed: 1 / 60,
  questions: [{ kind: 'curve', prompt: title, species: 'rabbit', ticks: 30 }],
  ...more,
});

async function revealedAndCutShort(second) {
  const site = await serve();
  const host = await site.host({
    format: 'wildlife-lesson',
    version: 1,
    title: 'T',
    steps: [sketch('First', { world: meadow() }), second],
  });
  const student = await site.join(host.code);
  const curve = (id) =>
    site.get(`${host.code}/questions/${id}/curve`, { headers: { 'x-wildlife-token': student.token } });
  expect(await curve(1)).toEqual([[0, 60]]);
  await host.ok('reveal', { question: 1 });
  await host.until(({ frame }) => frame.tick === 1);
  await host.ok('lessonStep', { step: 1 });
  return { host, curve };
}

const world = ecosystemFrom(meadow()).start();
const WHOLE = Array.from({ length: 31 }, (_, tick) => {
  const point = [tick, world.counts[1]];
  world.step();
  return point;
});

test('is whole when Next cut its reveal short, and is given during a later prediction', async () => {
  const { host, curve } = await revealedAndCutShort(sketch('Second', { world: meadow({ size: 25 }) }));
  expect(host.view.predicting).toBe(true);
  expect(await curve(1)).toEqual(WHOLE);
  expect(await curve(2)).toEqual([[0, 60]]);
});

test('gives nothing away of a later prediction on the same run, until that is revealed', async () => {
  const { host, curve } = await revealedAndCutShort(sketch('Second'));
  expect(await curve(1)).toEqual(WHOLE.slice(0, 2));
  await host.ok('reveal', { question: 2 });
  expect(await curve(1)).toEqual(WHOLE);
});
