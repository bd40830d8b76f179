import type { Model } from '../../../shared/models/model.ts';
import { translated } from '../../../shared/text/language.ts';
import { capitalised } from '../../../shared/text/wording.ts';

type Named = Pick<Model, 'name'>;

/** Such as "The Plain", and "Plain". */
export const fullNameOf = ({ name }: Named): string => capitalised(translated(name));
export const titleOf = ({ name }: Named): string => translated(name.replace(/^the /, ''));
