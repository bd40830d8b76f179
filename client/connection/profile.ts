// Students who share a browser each have a profile in it, which holds their snapshots, experiments and unsent drafts.

import { Collection } from './collection.ts';
import { randomDigits } from './identity.ts';
import { recall, remember } from './memory.ts';

/** Each student's profile, by their class's code and their id. */
const owners = new Collection<string>('profiles');

/** The first profile has no name, so that its keys are those of a browser that only one person uses. */
let current = recall('profile') ?? '';

/** Returns the key under which the present profile keeps something. */
export const personal = (key: string): string => (current ? `${key} ${current}` : key);

export function switchProfile(profile = randomDigits(8)): void {
  current = profile;
  remember('profile', profile);
}

/** Switches to the profile of whoever this screen is. A student who has none takes the present one, if it is nobody's. */
export function followPerson(classCode: string, id: string, isStudent: boolean): void {
  const person = `${classCode} ${id}`;
  const profiles = owners.items();
  const own = profiles[person];
  const owner = Object.keys(profiles).find((other) => profiles[other] === current);
  if (own !== undefined) switchProfile(own);
  else if (owner && (isStudent || owner.startsWith(`${classCode} `))) switchProfile();
  if (isStudent) owners.set(person, current);
}
