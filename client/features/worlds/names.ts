import type { Model } from '../../../shared/models/model.ts';
import type { Params, Preset } from '../../../shared/models/parameters.ts';
import { SIZE } from '../../../shared/models/parameters.ts';
export const titleOf = ({ name }: Model): string => name.replace(/^the /, '');

/** The preset that the live rules match, whatever board they are played on. */
export function presetOf({ presets, parameters }: Model, params: Params): Preset | undefined {
  const rules = parameters.filter(({ acts, group }) => acts === 'now' && group !== SIZE.group);
  return presets.find(({ values }) => rules.every(({ key, initial }) => params[key] === (values[key] ?? initial)));
}
