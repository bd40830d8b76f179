import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ecosystem, ecosystemFrom } from '../../shared/library.ts';
import { describeValues } from '../../shared/models/parameters.ts';
import { modelOfPreset, resolveParams } from '../../shared/models/setup.ts';
import { labelWorlds } from '../../shared/runs/world-labels.ts';
import { inWords } from '../../shared/text/message.ts';
import { serve } from '../support/server.ts';
import { meadow } from '../support/webs.ts';

const KELP = modelOfPreset(ecosystem, 'kelp-forest');
const USUAL = 'its usual settings';

/** Settings change a run alone, but the editor writes its changes into the world's file. */
function changed(model, values, inEditor) {
  const params = resolveParams(model, { params: values });
  return { model: inEditor ? ecosystemFrom(model.data.withParams(params)) : model, params };
}

const anyChanges = (model) => {
  const keys = model.parameters.map(({ key }) => key).filter((key) => /^(regrow|breed)\./.test(key));
  const values = fc.dictionary(fc.constantFrom(...keys), fc.integer({ min: 31, max: 33 }), { maxKeys: 3 });
  return fc.array(fc.tuple(values, fc.boolean()), { minLength: 1, maxLength: 4 });
};

test('a label names exactly what differs from the ready-made world, whoever sent theirs first', () => {
  fc.assert(
    fc.property(anyChanges(KELP), (changes) => {
      const worlds = changes.map(([values, inEditor]) => changed(KELP, values, inEditor));
      labelWorlds(worlds).forEach((label, at) => {
        const { params } = worlds[at];
        const differing = KELP.parameters.filter(({ key, initial }) => params[key] !== initial);
        const named = differing.map(({ key }) => inWords(describeValues(KELP.parameters, { [key]: params[key] })));
        expect(inWords(label).split(/, | and /)).toEqual(named.length > 0 ? named : [USUAL]);
      });
    }),
    { seed: 1 },
  );
});

test('sets of a teacher’s own world have the same label only if they have the same settings', () => {
  const model = ecosystemFrom(meadow());
  fc.assert(
    fc.property(anyChanges(model), (changes) => {
      const worlds = changes.map(([values, inEditor]) => changed(model, values, inEditor));
      const labels = labelWorlds(worlds).map(inWords);
      expect(new Set(labels).size).toBe(new Set(worlds.map(({ params }) => JSON.stringify(params))).size);
      if (worlds.some((world) => world.model === model))
        for (const [at, [values]] of changes.entries()) if (labels[at] === USUAL) expect(values).toEqual({});
    }),
    { seed: 1 },
  );
});

test('a ready-made world with another map is not called usual', () => {
  const model = ecosystemFrom({ ...KELP.data.value, map: ['~~', '~.'] });
  const [label] = labelWorlds([{ model, params: resolveParams(model, {}) }]);
  expect(inWords(label)).toBe('a changed food web');
});

test('the class’s plot calls the standard world usual, and names a student’s edit', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
  const send = () =>
    host.ok('pool', {
      run: host.frame.run.id,
      params: host.frame.params,
      key: 'count.otter',
      ticks: 10,
      measure: { what: 'mean', species: 'kelp' },
      runs: [[1, 1, 40]],
    });
  await send();
  await host.ok('loadBoard', { grid: JSON.stringify(changed(KELP, { 'regrow.kelp': 1 }, true).model.data.value) });
  await host.until(({ frame }) => frame.run.id === 2);
  await send();
  const [{ series }] = await site.get(`${host.code}/pool`);
  expect(Object.fromEntries(series.map(({ params, label }) => [params['regrow.kelp'], inWords(label)]))).toEqual({
    1: 'kelp regrowth time to 1',
    [resolveParams(KELP, {})['regrow.kelp']]: USUAL,
  });
});
