import { randomDigits } from '../../connection/identity.ts';

/** Returns an id for a new lesson, question or picture. */
export const newIdentity = (): string => randomDigits(12);
