import { fileURLToPath } from 'node:url';
import { parseAst, runnerImport } from 'vite';

/** A guard is one operand of a condition, so the conditions that merely begin with it are not meant. */
const ENCLOSING = ['LogicalExpression', 'ConditionalExpression'];

/** Finds the outermost expression that starts at an offset in the source. */
function expressionAt(node, offset) {
  if (node === null || typeof node !== 'object') return undefined;
  if (node.start === offset && !ENCLOSING.includes(node.type)) return node;
  for (const child of Object.values(node)) {
    const found = expressionAt(child, offset);
    if (found) return found;
  }
  return undefined;
}

/**
 * Loads the simulation from the source. To plant a bug, it replaces the expression after the comment that names the
 * bug's guard. The comment moves with its code, so a bug survives a rename, a reformat or a move to another file.
 */
export async function loadSimulation(bug) {
  let planted = 0;
  const plant = {
    name: 'plant',
    enforce: 'pre',
    transform(source) {
      const comment = bug && source.match(new RegExp(`/\\* guard: ${bug.guard} \\*/\\s*`));
      if (!comment) return null;
      const { start, end } = expressionAt(parseAst(source, { lang: 'ts' }), comment.index + comment[0].length);
      planted++;
      return `${source.slice(0, start)}(${source.slice(start, end).replace(/.+/s, bug.becomes)})${source.slice(end)}`;
    },
  };
  const { module } = await runnerImport(fileURLToPath(new URL('simulation.ts', import.meta.url)), { plugins: [plant] });
  if (bug && planted !== 1) throw new Error(`The guard "${bug.guard}" is marked in ${planted} files.`);
  return module;
}
