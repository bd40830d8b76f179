// For each format there is a stored database, and what the server that wrote it answered.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../server/store/migrations.ts';
import { serve } from '../support/server.ts';

const FOLDER = new URL('formats/', import.meta.url);
const FORMATS = MIGRATIONS.map((_, place) => place + 1);
const read = (name) => readFileSync(new URL(name, FOLDER), 'utf8');

export const sampleOf = (format) => ({ dump: read(`${format}.sql`), ...JSON.parse(read(`${format}.json`)) });

/** `restore(dump, format)` makes a database from a dump of SQLite, and gives its location. */
export function formatsSuite(restore) {
  test('every format has a sample', () => {
    expect(readdirSync(FOLDER).filter((name) => name.endsWith('.sql'))).toHaveLength(FORMATS.length);
  });

  test.each(FORMATS)('a database and a run file of format %i open whole', async (format) => {
    const { dump, code, token, hostKey, answers, view, firstRunEndsWith } = sampleOf(format);
    const site = await serve(await restore(dump, format));
    for (const [path, answer] of Object.entries(answers))
      expect({ answer: await site.get(path) }).toMatchObject({ answer });
    const host = await site.join(code, { token, hostKey });
    expect(host.view).toMatchObject(view);
    await host.ok('reopenRun', { run: 1 });
    expect(host.board).toBe(firstRunEndsWith);

    const file = answers[`${code}/runs/1`];
    expect(await site.get(`${(await site.create(file)).code}/board.txt?tick=${file.ticks}`)).toBe(firstRunEndsWith);
    expect(site.logs).toEqual([]);
  });
}
