import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** Loads the simulation from the source, with one piece of text in one file replaced if a bug is to be planted. */
export async function loadSimulation(bug) {
  let planted = !bug;
  const plant = {
    name: 'plant',
    enforce: 'pre',
    transform(source, id) {
      if (!bug || !id.endsWith(bug.file) || !source.includes(bug.right)) return null;
      planted = true;
      return source.replace(bug.right, bug.wrong);
    },
  };
  const { module } = await runnerImport(fileURLToPath(new URL('simulation.ts', import.meta.url)), { plugins: [plant] });
  if (!planted) throw new Error(`${bug.file} does not contain: ${bug.right}`);
  return module;
}
