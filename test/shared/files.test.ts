// A file is read whole, or refused with its true cause and place.
import { describe, expect, test } from 'vitest';
import { decodeText, isJsonFile, isLessonFile, isRunFile } from '../../shared/grids/decode.ts';
import { readJson } from '../../shared/grids/json.ts';
import { readLesson, readLessonInTurns } from '../../shared/lessons/read-lesson.ts';
import { ecosystem, ecosystemFrom, plain, readGrid, writeGrid } from '../../shared/library.ts';
import { MODELS } from '../../shared/models/index.ts';
import { fromRunFile, toRunFile } from '../../shared/runs/file.ts';
import { startRun } from '../../shared/runs/start.ts';
import { message } from '../../shared/text/message.ts';
import { shortLesson } from '../support/lessons.ts';
import { wildlife } from '../support/processes.ts';
import { serve } from '../support/server.ts';
import { meadow } from '../support/webs.ts';

const RUN = toRunFile(startRun(plain, { seed: 1, params: { size: 5 } }, 200).run, 3);
const LESSON = JSON.stringify(shortLesson(), null, 2);
const read = (text) => readJson(text, message('input.lesson'), 'bad-lesson');
const lessonWith = (world) => ({ ...shortLesson(), steps: [{ title: 'Look', instruction: 'Look.', world }] });

describe('bytes', () => {
  const TEXT = '’ “ ” – œ € ñ';

  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from('92209320942096209c208020f1', 'hex')],
  ])('in %s give the text that was saved', (_name, bytes) => {
    expect(decodeText(bytes)).toBe(TEXT);
  });

  test('of JSON in UTF-16 with no byte order mark are refused for that reason', () => {
    for (const bytes of [Buffer.from(LESSON, 'utf16le'), Buffer.from(LESSON, 'utf16le').swap16()]) {
      expect(isJsonFile(decodeText(bytes))).toBe(true);
      expect(() => read(decodeText(bytes))).toThrow('Save it as UTF-8');
    }
  });
});

describe('JSON', () => {
  test.each([
    ['a step below the end', '{"a": [\n{"b": 1}\n]}\n{"title": "More"}\n]}', 'line 4: this comes after the bracket'],
    ['a field below the end', '{"a": {"b": 1}},\n"c": 2}', 'line 2: this comes after the bracket'],
    ['an item below the end', '{"a": ["b"]},\n"c"]}', 'line 2: this comes after the bracket'],
    ['a field above the opening', '"seed": 1,\n"params": {"size": 5}}', 'its opening { is missing'],
    ['a repeated key', '{"a": 1,\n"b": {"a": 2},\n"a": 3}', 'line 3: "a" is given twice'],
    ['a key repeated in another spelling', '{"\\u00e8": 1, "e\u0300": 2}', '"è" is given twice'],
    ['a repeated key far into a long file', `{"a": [${'1,'.repeat(400_000)}1],\n"a": 2}`, 'line 2: "a" is given twice'],
    ['a key that would be lost', '{"__proto__": {"a": 1}}', 'unknown key "__proto__"'],
    ['single quotes', "{\n'format': 'wildlife-lesson'}", 'line 2: it has single quotes'],
    ['keys without quotes', '{\nformat: "wildlife-lesson", a: {"b": 1}}', 'line 2: "format" needs double quotes'],
    ['NaN', '{"a": NaN}', '"NaN" does not belong there'],
    ['a decimal comma', '{"a": 0,5}', 'a number has a comma in it'],
    ['a lone backslash', '{"a": "C:\\Class"}', 'a backslash in text must be written twice'],
    ['a tab in text', '{"a": "“b”\tc"}', 'text has a tab'],
    ['valid but very deep nesting', `{"a": ${'['.repeat(10_000)}${']'.repeat(10_000)}}`, 'nested too deeply'],
    ['"Format"', LESSON.replace('"format"', '"Format"'), '"Format" must be written "format"'],
    ['no format', JSON.stringify({ ...meadow(), format: undefined }), 'it needs "format": "wildlife-ecosystem"'],
  ])('with %s is refused', (_name, text, cause) => {
    expect(isJsonFile(text)).toBe(true);
    expect(() => read(text)).toThrow(cause);
  });

  test('keeps the no-break spaces in its text, and passes over comments and prose below it', () => {
    const text = '{\u00a0"a": "Oui\u00a0!"}\n// {"a": 2}\nNote: see "a": it is new';
    expect(read(text)).toEqual({ a: 'Oui\u00a0!' });
  });

  test('may have comments however long it is', () => {
    expect(read(`{"a": [${'1,'.repeat(100_000)}] /* mine */}`).a).toHaveLength(100_000);
  });

  test('is told by its format, and not by a title that mentions another', () => {
    const text = `From wildlife-lesson-2.json\n${JSON.stringify(RUN)}`;
    expect([isRunFile(text), isLessonFile(text)]).toEqual([true, false]);
  });
});

test.each([
  [{ sede: 1 }, 'unknown key "sede"'],
  [{ Tick: 1 }, '"Tick" must be written "tick"'],
  [{ seed: undefined, Seed: 1 }, '"Seed" must be written "seed"'],
  [{ data: meadow() }, 'unknown key "data"'],
  [{ format: 'wildlife-rnu' }, 'Did you mean "wildlife-run"?'],
  [
    { changes: [{ tick: 1, type: 'disturb', kind: 'remove', species: 'fox', Amount: 2 }] },
    '"changes.0": "Amount" must',
  ],
  [{ changes: [{ tick: 1, Type: 'endRound' }] }, '"Type" must be written "type"'],
  [{ changes: [{ tick: 1, type: 'Paint' }] }, '"changes.0.type": expected "params", "paint"'],
])('a run file with %j is refused', (fault, cause) => {
  expect(() => fromRunFile(MODELS, { ...RUN, ...fault }, 200)).toThrow(cause);
});

test('a lesson refuses a key that its world or a question’s change would drop', () => {
  expect(() => readLesson(MODELS, lessonWith({ ...RUN, note: [] }))).toThrow(/Step 1.*unknown key "note"/);
  expect(() => readLesson(MODELS, read(LESSON.replace('"amount"', '"amuont"')))).toThrow(/Step 2.*key "amuont"/);
});

test('a server answers a lesson that has a key nested 10,000 deep with the cause', async () => {
  const deep = `${'['.repeat(10_000)}${']'.repeat(10_000)}`;
  const response = await (await serve()).post(JSON.stringify(lessonWith({ ...RUN, x: 'X' })).replace('"X"', deep));
  expect(response.status).toBe(400);
  expect((await response.json()).error.message).toContain('nested too deeply');
});

test.each([
  ['run -', shortLesson(), 'This is a lesson, not a run file.'],
  ['balance -', shortLesson(), 'This is a lesson, not an ecosystem file.'],
  ['sweep - --cycles 1 --seeds 1', RUN, 'This is a run file, not an ecosystem file.'],
])('"wildlife %s" says what kind of file it was given instead', async (args, file, cause) => {
  expect((await wildlife(args, JSON.stringify(file))).stderr).toContain(cause);
});

test.each(ecosystem.presets.map(({ id }) => id))('the board text of %s is refused as an ecosystem’s', (preset) => {
  expect(() => readGrid(writeGrid(ecosystem.start({ preset }).grid()))).toThrow('looks like an ecosystem’s board');
});

test.each([
  [{ id: 'owl', kind: 'animal', Eats: ['rabbit'] }, '"owl": it cannot have a field "Eats". Did you mean "eats"?'],
  [{ id: 'owl', Kind: 'animal', eats: ['rabbit'] }, 'Did you mean "kind"?'],
  [{ ID: 'owl', kind: 'animal', eats: ['rabbit'] }, 'Did you mean "id"?'],
  [{ id: 'owl', kind: 'animal', eats: ['rabbit'], count: '5' }, 'take the quotes off "5"'],
])('the species %j is refused for its true cause', (species, cause) => {
  expect(() => ecosystemFrom(meadow({}, species))).toThrow(cause);
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a species in %s is the food that is written in %s', (ofId, ofFood) => {
  const hare = { id: 'lièvre'.normalize(ofId), kind: 'animal', eats: ['grass'] };
  const owl = { id: 'owl', kind: 'animal', eats: { ['lièvre'.normalize(ofFood)]: 7 } };
  expect(ecosystemFrom(meadow({}, hare, owl)).data.value.species.at(-1).eats).toEqual({ [hare.id]: 7 });
});

test('an uploaded lesson gives other rooms a turn after each step', async () => {
  let turns = 0;
  const lesson = await readLessonInTurns(MODELS, shortLesson(), async () => void turns++);
  expect(turns).toBe(4);
  expect(lesson).toEqual(readLesson(MODELS, shortLesson()));
});
