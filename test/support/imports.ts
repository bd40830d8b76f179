import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Lists the project's files that the sources in a folder and its subfolders import. */
export function importsUnder(folder) {
  const sources = readdirSync(folder, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return sources.flatMap((name) => {
    const file = join(folder, name);
    const imports = readFileSync(file, 'utf8').matchAll(/(?:from |import |import\()'(\.[^']+)'/g);
    return [...imports].map(([, path]) => join(dirname(file), path));
  });
}
