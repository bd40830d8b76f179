import { dequal } from 'dequal/lite';
import type { Grid } from '../grids/grid.ts';
import { item } from '../item.ts';
import { Refusal } from '../refusal.ts';
import { allOf } from '../text/message.ts';
import { unknownName } from '../text/phrases.ts';
import type { Model, ModelDefinition, StartOptions, World } from './model.ts';
import { checkValues, MAX_SIZE, numberValue, type Params, type Preset, SIZE } from './parameters.ts';
import { MAX_SEED } from './random.ts';
import { seriesOf } from './series.ts';
import { modelTerm } from './terms.ts';

export function defineModel(definition: ModelDefinition): Model {
  return {
    ...definition,
    series: seriesOf(definition),
    start(options: StartOptions = {}): World {
      const its = modelOfPreset(definition, options.preset);
      return its.create(resolveParams(its, options), checkSeed(options.seed ?? 1), options.grid);
    },
  };
}

/** Returns the model to use with a preset. Only a model made from data has a separate model for each preset. */
export function modelOfPreset<Given extends ModelDefinition>(model: Given, id: string | undefined): Given | Model {
  return (id !== undefined && model.data?.read(presetNamed(model, id).data)) || model;
}

export function checkSeed(seed: number): number {
  if (Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED) return seed;
  throw new Refusal('bad-parameter', 'parameter.seed', { max: MAX_SEED });
}

export function presetNamed(model: ModelDefinition, id?: string): Preset {
  const preset = id === undefined ? item(model.presets, 0) : model.presets.find((candidate) => candidate.id === id);
  if (preset) return preset;
  const known = model.presets.map((candidate) => candidate.id);
  throw new Refusal('bad-parameter', 'unknown.preset', unknownName(id ?? '', known));
}

/** Returns complete, checked parameters, layering the initial values, the preset, `params` and the board's own. */
export function resolveParams(model: ModelDefinition, options: StartOptions, maxSize = MAX_SIZE): Params {
  checkValues(model.parameters, options.params ?? {}, maxSize);
  const params = {
    ...Object.fromEntries(model.parameters.map(({ key, initial }) => [key, initial])),
    ...presetNamed(model, options.preset).values,
    ...options.params,
    ...(options.grid && decidedBy(model, options.grid)),
  };
  checkValues(model.parameters, { size: numberValue(params, 'size') }, maxSize);
  model.check?.(params);
  return params;
}

/** Refuses on-start values that a given board would silently overrule. */
export function checkNotOverruled(model: ModelDefinition, asked: Params, resolved: Params): void {
  const overruled = Object.keys(asked).filter((key) => asked[key] !== resolved[key]);
  if (overruled.length === 0) return;
  throw new Refusal('bad-parameter', 'parameter.decidedByBoard', { model: modelTerm(model), keys: allOf(overruled) });
}

function decidedBy(model: ModelDefinition, grid: Grid): Params {
  if (model.data) throw new Refusal('bad-grid', 'grid.notForWebs');
  if (grid.notation !== model.notation) throw new Refusal('bad-grid', 'grid.otherModel', { model: modelTerm(model) });
  return { size: grid.size, ...model.paramsOf?.(grid) };
}

export function countsByName(model: ModelDefinition, counts: readonly number[]): Record<string, number> {
  return Object.fromEntries(model.species.map(({ id }, index) => [id, item(counts, index)]));
}

/** Returns the preset that the live rules match, whatever board they are played on. */
export function presetOf({ presets, parameters, data }: ModelDefinition, params: Params): Preset | undefined {
  const rules = parameters.filter(({ acts, group }) => acts === 'now' && group !== SIZE.group);
  const own = presets.filter((preset) => isSameWorld(preset.data, data?.value));
  return own.find(({ values }) => rules.every(({ key, initial }) => params[key] === (values[key] ?? initial)));
}

const withoutColours = new WeakMap<object, unknown>();

function uncoloured(data: object | undefined): unknown {
  if (data && !withoutColours.has(data))
    withoutColours.set(
      data,
      JSON.parse(JSON.stringify(data, (field, value) => (field === 'colour' ? undefined : value))),
    );
  return data && withoutColours.get(data);
}

/** Compares two worlds' data, apart from their colours. A ready world that was stored in other colours is still that world. */
export function isSameWorld(one: object | undefined, other: object | undefined): boolean {
  return one === other || dequal(uncoloured(one), uncoloured(other));
}
