import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { SHIPPED } from '../../shared/lessons/shipped/index.ts';
import { DISTURBANCES } from '../../shared/models/disturbances.ts';
import { PICTURES } from '../../shared/models/ecosystem/palette.ts';
import { UNNAMED } from '../../shared/models/ecosystem/web.ts';
import { MODELS } from '../../shared/models/index.ts';
import { describeValues } from '../../shared/models/parameters.ts';
import { GROUNDS } from '../../shared/models/scene.ts';
import { modelOfPreset } from '../../shared/models/setup.ts';
import { pluralTerm, singularTerm } from '../../shared/models/terms.ts';
import { SHIPPED_DATA } from '../../shared/real-data/shipped.ts';
import { setLanguage } from '../../shared/text/language.ts';
import en, { alone } from '../../shared/text/languages/en.ts';
import es from '../../shared/text/languages/es.ts';
import { allOf, inWords, t } from '../../shared/text/message.ts';
import { claimsToBeHost } from '../../shared/text/names.ts';
import { asTyped, formatNumber } from '../../shared/text/wording.ts';
import { EARLIER_LESSON_TEXT } from '../support/earlier-lessons.ts';
import { argumentsIn } from '../support/messages.ts';

const OTHERS = readdirSync('shared/text/languages').filter((file) => file !== 'en.ts');
const WORLDS = MODELS.flatMap((model) => model.presets.map(({ id }) => modelOfPreset(model, id)));
const sorted = (all) => [...new Set(all)].sort();

afterEach(() => setLanguage(en));

test('every message is used', () => {
  const source = ['client', 'server', 'shared']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => /\.(tsx?|js)$/.test(file) && !/text.languages/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  // A key may be put together, as in `feed.undid.${kind}`. Each of its parts must then be a word of the source.
  const built = [...source.matchAll(/`(\w+\.[\w.]*\$\{[^`]*)`/g)].map(
    ([, key]) =>
      new RegExp(
        `^${key
          .replace(/\$\{[^}]*\}/g, '@')
          .replaceAll('.', '\\.')
          .replaceAll('@', '(\\w+)')}$`,
      ),
  );
  const isWord = (word) => new RegExp(`'${word}'|\\b${word}\\??:`).test(source);
  const isUsed = (key) =>
    source.includes(`'${key}'`) || built.some((pattern) => key.match(pattern)?.slice(1).every(isWord));
  expect(Object.keys(en.messages).filter((key) => !isUsed(key))).toEqual([]);
  expect(Object.keys(alone).filter((key) => !(key in en.messages))).toEqual([]);
});

describe.each(['en.ts', ...OTHERS])('%s', async (file) => {
  const { default: language, alone: itsAlone } = await import(`../../shared/text/languages/${file.slice(0, -3)}.ts`);

  test('has every message and no other, each with arguments and forms that exist', () => {
    expect(sorted(Object.keys(language.messages))).toEqual(sorted(Object.keys(en.messages)));
    expect(sorted(Object.keys(itsAlone))).toEqual(sorted(Object.keys(alone)));
    const forms = ['cap', ...Object.keys(language.forms ?? {})];
    const namesIn = (pattern, shown) => sorted(argumentsIn(pattern, shown).map((argument) => argument.split('_')[0]));
    for (const [key, pattern] of [...Object.entries(language.messages), ...Object.entries(itsAlone)]) {
      expect(pattern, `${key} has a skeleton, which the page cannot read`).not.toContain('::');
      expect(namesIn(en.messages[key]), key).toEqual(expect.arrayContaining(namesIn(pattern)));
      expect(namesIn(pattern), key).toEqual(expect.arrayContaining(namesIn(en.messages[key], true)));
      for (const [, form = 'cap'] of argumentsIn(pattern).map((argument) => argument.split('_')))
        expect(forms, key).toContain(form.toLowerCase());
    }
  });
});

test.each(OTHERS)(
  'the glossary of %s has every name and lesson that ships or once did, and nothing else',
  async (file) => {
    const { glossary } = (await import(`../../shared/text/languages/${file.slice(0, -3)}.ts`)).default;
    const species = [...WORLDS.flatMap((world) => world.species), ...PICTURES];
    const lessons = SHIPPED.flatMap(({ lesson: { title, question, notes, wrongIdeas, standards, steps } }) => [
      ...[title, question, notes, ...wrongIdeas, ...standards],
      ...steps.flatMap((step) => [step.title, step.instruction, step.notes]),
      ...steps
        .flatMap((step) => step.questions)
        .flatMap(({ prompt, hint = [], options = [], starters = [], rubric = [] }) =>
          [prompt, hint, options, starters, rubric.map(({ text }) => text)].flat(),
        ),
    ]);
    const ownWorlds = SHIPPED.flatMap(({ lesson }) => lesson.steps.flatMap(({ world }) => world?.data?.name ?? []));
    const data = SHIPPED_DATA.flatMap(({ name, source, caution, time, series }) => [
      name,
      source,
      caution,
      time.name,
      ...series.map((one) => one.name),
    ]);
    const names = WORLDS.flatMap(({ name, presets, parameters, genes = [] }) => [
      ...genes.flatMap(({ id, alleles = [] }) => [id, ...alleles.map((allele) => allele.id)]),
      ...[name, name.replace(/^the /, ''), ...presets.map((preset) => preset.name)],
      ...parameters.flatMap(({ choices = [] }) => choices.map(({ value }) => value)),
    ]);
    expect(Object.values(glossary).map((part) => sorted(Object.keys(part)))).toEqual([
      sorted([...species.map(({ id, name = id }) => name), 'empty', 'square']),
      sorted(species.map(({ plural }) => plural)),
      sorted([
        ...names,
        ...ownWorlds,
        ...data,
        'low',
        'high',
        UNNAMED,
        ...GROUNDS,
        ...DISTURBANCES,
        ...lessons,
        ...EARLIER_LESSON_TEXT,
      ]),
    ]);
  },
);

describe('in Spanish', () => {
  const [frogs, foxes, iguanas] = ['frogs', 'foxes', 'iguanas'].map((plural) => pluralTerm({ plural }));
  const luck = { same: 3, others: 100, verdict: { key: 'luck.rare.died' } };

  test('articles and adjectives agree with a species, with a list of them, and with one that a student named', () => {
    setLanguage(es);
    expect([frogs, foxes, iguanas].map((species) => t('mark.removeAll', { species }))).toEqual([
      'se quitaron todas las ranas',
      'se quitaron todos los zorros',
      'se quitaron todas las iguanas',
    ]);
    expect(t('luck.died', { species: allOf([frogs, foxes]), ...luck })).toBe(
      'Las ranas y los zorros se extinguieron en tu ensayo, y en 3 de los otros 100. Fue mala suerte.',
    );
    const one = (id) => ({ one: singularTerm({ id }) });
    expect(['snake', 'eagle', 'wolf'].map((id) => t('foodChain.eatenBy', one(id)))).toEqual([
      'Presa de una serpiente',
      'Presa de un águila',
      'Presa de un lobo',
    ]);
    expect(t('foodChain.huntsNothingNow', one('eagle'))).toMatch(/^Esta águila /);
  });

  test('plurals, lists and numbers follow the language', () => {
    setLanguage(es);
    expect([1, 2].map((count) => t('plain.badgers', { count }))).toEqual(['1 tejón', '2 tejones']);
    expect(inWords(allOf([foxes, frogs, iguanas]))).toBe('zorros, ranas e iguanas');
    expect([formatNumber(12_345.5), asTyped(12_345.5)]).toEqual(['12.345,5', '12345,5']);
    expect(['lince', 'halcón', 'perdiz', 'oso polar', 'ibis'].map(es.pluralOf)).toEqual([
      'linces',
      'halcones',
      'perdices',
      'osos polares',
      'ibis',
    ]);
  });

  test('a change that the server worded in English is read with its setting and its value in Spanish', () => {
    const sent = JSON.stringify(
      describeValues(WORLDS.find(({ name }) => name === 'Pond').parameters, { 'upkeep.otter': 0.5, edges: 'walls' }),
    );
    expect(inWords(JSON.parse(sent))).toBe('otter energy used to 0.5 and edges to walls');
    setLanguage(es);
    expect(inWords(JSON.parse(sent))).toBe('«energía usada por la nutria» a 0,5 y «bordes» a paredes');
  });

  test('a name cannot pass for the teacher’s', () => {
    expect(['Anfitrión', 'la profe', 'Profesora Ruiz', 'Ruiz'].map(claimsToBeHost)).toEqual([true, true, true, false]);
  });
});
