import { expect, test } from 'vitest';
import { serve } from '../support/server.ts';

test('no default limit troubles 300 students behind one address', async () => {
  const site = await serve({ limits: {} });
  const classes = await Promise.all(
    Array.from({ length: 10 }, () => site.create({ model: 'plain', params: { size: 10 } })),
  );
  const students = classes.flatMap(({ code }) =>
    Array.from({ length: 30 }, async () => {
      for (const typo of ['CCCCCC', 'CCCCCD']) expect((await site.fetch(`/r/${typo}`)).status).toBe(404);
      const student = await site.join(code);
      const team = await site.join((await student.ok('fork')).code, { token: student.token });
      await team.step(2);
      await site.get(`${team.code}/populations.csv`);
      return site.create(await site.linked((await team.ok('linkRun', { run: 1 })).path));
    }),
  );
  expect(await Promise.all(students)).toHaveLength(300);
});
