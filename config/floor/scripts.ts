import type { Identifier } from '@mdn/browser-compat-data';
import { type ESTree, parseSync, Visitor } from 'vite';
import { compatData, isTooNew, onlyTooNew, partsOf } from './browsers.ts';

/** The build cannot transpile this regular expression syntax. It only postpones the failure until run time. */
const PATTERN_SYNTAX: [RegExp, string][] = [
  [/\(\?<[=!]/, 'regex lookbehind'],
  [/\(\?(?:[ims]+-?[ims]*|-[ims]+):/, 'regex modifiers'],
];

const nameOf = (node: ESTree.Node | null | undefined): string => (node?.type === 'Identifier' ? node.name : '');
const textOf = (node: ESTree.Node | undefined): string => {
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('');
  return node?.type === 'Literal' ? String(node.value) : '';
};

/**
 * Returns the features that one package's modules use and the oldest browsers lack. It matches by name, not by type, so
 * it skips a member that the package also defines itself or that an older interface also has.
 */
export function tooNewInScripts(modules: string[]): string[] {
  const { api, javascript, html } = compatData();
  const interfaces = new Map([...partsOf(api), ...partsOf(javascript.builtins)]);
  // An interface that is itself too new is skipped, since code reaches its members only through a use that is reported.
  const reachable = [...interfaces.values(), ...partsOf(javascript.builtins?.Intl).map(([, part]) => part)].filter(
    (owner) => !isTooNew(owner),
  );
  const globals = new Map([...partsOf(api.Window), ...interfaces]);
  const members = onlyTooNew(reachable.flatMap(partsOf));
  const staticOf = (owner: string, name: string): Identifier | undefined => {
    if (/^(window|globalThis|self)$/.test(owner)) return globals.get(name);
    const found = interfaces.get(owner.replace(/^(document|navigator|crypto)$/, capitalised));
    return found?.[`${name}_static`] ?? found?.[name];
  };

  const found = new Set<string>();
  const used = new Set<string>();
  const defined = new Set<string>();
  const attributes = new Set<ESTree.Node>();
  const define = (node: ESTree.Node | null): void => void defined.add(nameOf(node));
  const useGlobal = (node: ESTree.Node): void => void (isTooNew(globals.get(nameOf(node))) && used.add(nameOf(node)));
  const checkPattern = (pattern: string, flags: string): void => {
    for (const [syntax, name] of PATTERN_SYNTAX) if (syntax.test(pattern)) found.add(name);
    if (flags.includes('v')) found.add('regex flag v');
  };
  const checkCall = ({ callee, arguments: [first, second] }: ESTree.CallExpression | ESTree.NewExpression): void => {
    useGlobal(callee);
    if (nameOf(callee) === 'RegExp') checkPattern(textOf(first), textOf(second));
    // JSX compiles an element to a call with a tag name and an object of attributes.
    if (first?.type !== 'Literal' || second?.type !== 'ObjectExpression') return;
    for (const property of second.properties) {
      attributes.add(property);
      const name = property.type === 'Property' ? nameOf(property.key).toLowerCase() : '';
      if (isTooNew(html.global_attributes?.[name] ?? html.elements?.[textOf(first)]?.[name])) found.add(`[${name}]`);
    }
  };

  const visitor = new Visitor({
    CallExpression: checkCall,
    NewExpression: checkCall,
    Literal: (node) => void ('regex' in node && checkPattern(node.regex.pattern, node.regex.flags)),
    BinaryExpression: ({ operator, right }) => void (operator === 'instanceof' && useGlobal(right)),
    MemberExpression({ object, property, computed }) {
      if (/^[A-Z]/.test(nameOf(object))) useGlobal(object);
      if (computed) return;
      const [owner, name] = [nameOf(object), nameOf(property)];
      const known = staticOf(owner, name);
      if (isTooNew(known)) found.add(`${owner}.${name}`);
      else if (!known && members.has(name)) used.add(`.${name}`);
    },
    ClassDeclaration: ({ id }) => define(id),
    FunctionDeclaration: ({ id }) => define(id),
    VariableDeclarator: ({ id }) => define(id),
    MethodDefinition: ({ key }) => define(key),
    PropertyDefinition: ({ key }) => define(key),
    Property: (node) => void (attributes.has(node) || define(node.key)),
    AssignmentExpression({ left }) {
      if (left.type === 'MemberExpression' && left.object.type === 'ThisExpression') define(left.property);
    },
  });
  for (const code of modules) visitor.visit(parseSync('module.js', code).program);
  return [...found, ...[...used].filter((name) => !defined.has(name.replace('.', '')))];
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
