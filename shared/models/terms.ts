// A model's own names, as arguments of messages.
import { type Term, term } from '../text/message.ts';
import type { ModelDefinition, Species } from './model.ts';
import type { Preset } from './parameters.ts';

export const modelTerm = ({ id, name }: ModelDefinition): Term => term(`model.${id}`, name);
export const presetTerm = ({ id, name }: Preset): Term => term(`preset.${id}`, name);
export const singularTerm = (id: string, name = id): Term => term(`singular.${id}`, name);
export const pluralTerm = ({ id, plural }: Species): Term => term(`plural.${id}`, plural);
