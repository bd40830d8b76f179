import type { Model } from '../../../shared/models/model.ts';
export const titleOf = ({ name }: Model): string => name.replace(/^the /, '');
