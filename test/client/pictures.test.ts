import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PICTURES } from '../../shared/models/ecosystem/palette.ts';

const read = (name) => readFileSync(`client/board/${name}`, 'utf8');

test('every picture is in the first load, or in the set that is fetched for it', () => {
  const sets = [...read('fetch-art.ts').matchAll(/'([a-z ]+)',\s*\(\) => import\('\.\/(.+?)'\)/g)];
  const fileOf = (id) => sets.find(([, listed]) => listed.split(' ').includes(id))?.[2] ?? 'sprites.ts';
  expect(PICTURES.filter(({ id }) => !read(fileOf(id)).includes(`import ${id} from`))).toEqual([]);
});
