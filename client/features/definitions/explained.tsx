import type { VNode } from 'preact';
import { DEFINITIONS, formsOf, type TermName } from './definitions.ts';
import { Term } from './term.tsx';

const NAMES = new Map(
  (Object.keys(DEFINITIONS) as TermName[]).flatMap((name) => formsOf(name).map((form) => [form, name] as const)),
);

/** Matches a form at the end of a word. Longer forms come first, so that "population limit" is not taken for "population". */
const ANY_FORM = new RegExp(
  `(${[...NAMES.keys()]
    .sort((a, b) => b.length - a.length)
    .map((form) => form.replace(/[^\p{L} ]/gu, '.'))
    .join('|')})(?!\\p{L})`,
  'iu',
);

/** Shows a text in which the first use of each defined word can be pressed. */
export function Explained({ text }: { text: string }): VNode {
  const seen = new Set<TermName>();
  const parts = text.split(ANY_FORM);
  const shown = parts.map((part, place) => {
    const name = place % 2 === 1 && !/\p{L}$/u.test(parts[place - 1] ?? '') && NAMES.get(part.toLowerCase());
    if (!name || seen.has(name)) return part;
    seen.add(name);
    return (
      <Term key={place} name={name}>
        {part}
      </Term>
    );
  });
  return <>{shown}</>;
}
