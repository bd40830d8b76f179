// The oldest browsers that the page works in, and what MDN's data says that they have.

import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';

/** `client/too-old.js` and docs/schools.md name the same versions. */
export const FLOOR = { chrome: 103, firefox: 102, safari: 15.4, safari_ios: 15.4 };

export const TARGETS = Object.entries(FLOOR).map(([name, version]) => `${name.replace('safari_', '')}${version}`);

/** Read only when it is needed, since it is large. */
export function compatData(): CompatData {
  return createRequire(import.meta.url)('@mdn/browser-compat-data');
}

/** Whether any of the oldest browsers is without a feature. `prefixes` are the other spellings that the code gives. */
export function isTooNew(feature: Identifier | undefined, prefixes: string[] = []): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(FLOOR).some(([browser, version]) => {
    const hasIt = ({
      version_added,
      version_removed,
      flags,
      prefix,
      alternative_name,
    }: SimpleSupportStatement): boolean =>
      !flags &&
      !alternative_name &&
      (!prefix || prefixes.includes(prefix)) &&
      numberOf(version_added) <= version &&
      numberOf(version_removed) > version;
    return ![support[browser as keyof typeof FLOOR] ?? []].flat().some(hasIt);
  });
}

export function partsOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

/** The names of which every meaning is too new. A name alone does not tell which meaning the code has in mind. */
export function onlyTooNew(features: [string, Identifier][]): Set<string> {
  const old = new Set(features.filter(([, feature]) => !isTooNew(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}

function numberOf(version: string | false | undefined): number {
  return Number.parseFloat(String(version).replace('≤', '')) || Number.POSITIVE_INFINITY;
}
