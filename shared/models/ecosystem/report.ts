// Writes out an ecosystem, and what balancing did to it, for people to read.

import { type Message, message } from '../../text/message.ts';
import { pluralTerm } from '../terms.ts';
import type { Balanced } from './balance.ts';
import { parametersOf } from './parameters.ts';
import { DEFAULT_TRAITS } from './traits.ts';
import type { Ecosystem } from './web.ts';

/** Writes a file with a line for each species and each map row. Traits at their default values are left out. */
export function writeEcosystem({ species, map, ...rest }: Ecosystem): string {
  const usual: Record<string, unknown> = DEFAULT_TRAITS;
  const list = (entries: unknown[]): string =>
    `[\n${entries.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`;
  const brief = species.map((one) =>
    Object.fromEntries(Object.entries(one).filter(([key, value]) => usual[key] !== value)),
  );
  const fields = [
    ...Object.entries(rest).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`),
    `"species": ${list(brief)}`,
    ...(map ? [`"map": ${list(map)}`] : []),
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

export interface ChangedNumber {
  key: string;
  label: string;
  from: number | string;
  to: number | string;
}

/** Lists the numbers that differ between two webs with the same species and arrows. */
export function changesBetween(before: Ecosystem, after: Ecosystem): ChangedNumber[] {
  const was = new Map(parametersOf(before).map(({ key, initial }) => [key, initial]));
  return parametersOf(after).flatMap(({ key, label, initial: to }) =>
    was.get(key) === to ? [] : { key, label, from: was.get(key) ?? '', to },
  );
}

export function describeTrouble({ species }: Ecosystem, { trouble, why }: Balanced & { ok: false }): Message {
  return message(`balance.${why}`, {
    species: pluralTerm(species.find(({ id }) => id === trouble) ?? { plural: trouble }),
  });
}
