import type { Identifier } from '@mdn/browser-compat-data';
import { type AtRule, type Container, type Declaration, parse } from 'postcss';
import { compatData, isTooNew, onlyTooNew, partsOf } from './browsers.ts';

/** MDN's data lists these units by family. */
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
];

/** Returns the features that a built style sheet uses outside `@supports` and that the oldest browsers lack. */
export function tooNewInStyles(text: string): string[] {
  const { properties, selectors, types, 'at-rules': atRules } = compatData().css;
  const within = (feature: Identifier | undefined): [string, Identifier][] =>
    partsOf(feature).flatMap((part) => [part, ...within(part[1])]);
  const functions = onlyTooNew(within(types));
  const found = new Set<string>();
  const note = (name: string, tooNew: boolean): void => void (tooNew && found.add(name));

  function checkDeclaration({ prop, value, parent }: Declaration): void {
    const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
      parent?.some((other) => other.type === 'decl' && other.prop === prefix + prop),
    );
    const property = prop.startsWith('-') ? undefined : properties?.[prop];
    const bare = value.replace(/url\([^)]*\)|"[^"]*"|--[\w-]+|#\w+/g, '');
    if (isTooNew(property, prefixes)) found.add(prop);
    else for (const word of bare.split(/[\s,/]+/)) note(`${prop}: ${word}`, isTooNew(property?.[word], prefixes));
    for (const [, name = ''] of bare.matchAll(/([a-z][\w-]*)\(/g)) note(`${name}()`, functions.has(name));
    for (const [, unit = ''] of bare.matchAll(/\d([a-z]+)\b/g)) {
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
      note(unit, isTooNew(types?.length?.[family ?? unit]));
    }
  }

  function checkAtRule({ name, params }: AtRule): void {
    note(`@${name}`, isTooNew(atRules?.[name]));
    for (const [, asked = ''] of params.matchAll(/\(([a-z-]+)/g))
      note(`@${name} (${asked})`, isTooNew(atRules?.[name]?.[asked]));
  }

  function check(container: Container): void {
    for (const node of container.nodes ?? []) {
      if (node.type === 'decl') checkDeclaration(node);
      if (node.type === 'atrule' && node.name !== 'supports') {
        checkAtRule(node);
        check(node);
      }
      if (node.type === 'rule') {
        note('nesting', container.type === 'rule');
        for (const [pseudo, name = ''] of node.selector.matchAll(/::?([a-z][a-z-]*)/g))
          note(pseudo, isTooNew(selectors?.[name]));
        check(node);
      }
    }
  }

  check(parse(text));
  return [...found];
}
