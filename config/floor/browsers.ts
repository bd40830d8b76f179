// Lists the oldest supported browsers (the "floor"), and looks up their features in MDN's compatibility data.

import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';

/** `client/too-old.js` and docs/it/schools.md name the same versions. */
export const FLOOR = { chrome: 103, firefox: 102, safari: 15.4, safari_ios: 15.4 };

export const TARGETS = Object.entries(FLOOR).map(([name, version]) => `${name.replace('safari_', '')}${version}`);

/** Loads MDN's compatibility data on demand, since it is large. */
export function compatData(): CompatData {
  return createRequire(import.meta.url)('@mdn/browser-compat-data');
}

/**
 * Returns whether any of the oldest browsers lacks a feature. `prefixes` are the vendor prefixes that the code also
 * supplies.
 */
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

/**
 * Returns the names for which every feature of that name is too new. A name alone does not say which of those features
 * the code uses.
 */
export function onlyTooNew(features: [string, Identifier][]): Set<string> {
  const old = new Set(features.filter(([, feature]) => !isTooNew(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}

function numberOf(version: string | false | undefined): number {
  return Number.parseFloat(String(version).replace('≤', '')) || Number.POSITIVE_INFINITY;
}
