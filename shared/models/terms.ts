// Wraps a model's own names as terms. They are data, and keep the model's spelling until they are shown to a reader.
import { translated } from '../text/language.ts';
import { inWords, type Term, term } from '../text/message.ts';
import { capitalised } from '../text/wording.ts';
import type { Model, ModelDefinition, Species } from './model.ts';
import type { Preset } from './parameters.ts';

type One = { id: string; name?: string };
type Many = { id?: string; plural: string };

export const modelTerm = ({ id, name }: Pick<ModelDefinition, 'id' | 'name'>): Term => term(`model.${id}`, name);
export const presetTerm = ({ id, name }: Preset): Term => term(`preset.${id}`, name);
export const singularTerm = ({ id, name = id }: One): Term => term(`singular.${id}`, name);
export const pluralTerm = ({ plural, id = plural }: Many): Term => term(`plural.${id}`, plural);

/** Returns a title such as "Wolf" in the reader's language. `pluralTitle` returns "Wolves". */
export const singularTitle = (species: One): string => capitalised(inWords(singularTerm(species)));
export const pluralTitle = (species: Many): string => capitalised(inWords(pluralTerm(species)));

type Named = Pick<Model, 'name'>;

/** Returns a name such as "The Plain". `titleOf` returns it without the article. */
export const fullNameOf = ({ name }: Named): string => capitalised(translated(name));
export const titleOf = ({ name }: Named): string => translated(name.replace(/^the /, ''));

/** Whether English speaks of a species as it does of grass: "less kelp", but "fewer sheep". */
export const isUncountable = ({ ground, id, name = id, plural }: Species): boolean =>
  Boolean(ground) && plural === name;
