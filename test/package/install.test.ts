import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { serveApart } from '../support/processes.ts';
import { scratchFolder } from '../support/scratch.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], { cwd, stdio: 'pipe' });

const SOURCES = {
  'the packed tarball'(folder) {
    npm(CHECKOUT, 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  // This one installs the latest commit, not the working tree.
  'a local git URL': () => `git+${pathToFileURL(CHECKOUT)}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, outside the checkout, it serves its page and is a typed library',
  async (source) => {
    const folder = scratchFolder();
    const from = SOURCES[source](folder);
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    npm(folder, 'install', from);

    const site = await serveApart(['--port', '0', '--data-dir', join(folder, 'data')], {
      main: join(folder, 'node_modules/.bin/wildlife'),
      cwd: folder,
    });
    const [script] = (await (await site.fetch('/')).text()).match(/\/assets\/[^"]+\.js/);
    expect((await site.fetch(script)).status).toBe(200);
    expect(await (await site.fetch('/wildlife.html')).text()).toContain('id="wildlife-packed"');
    await (await site.join('main')).step();

    const program = `import { Fox, Plain, plain, readGrid, type World, writeGrid } from 'wildlife-classroom';
    const world: World = plain.start({ grid: readGrid('R0 G\\nG G') });
    world.step();
    export const text: string = writeGrid(world.grid()) + new Plain([[new Fox(2)]]).next();`;
    writeFileSync(join(folder, 'use.ts'), program);
    const node = (...args) => String(execFileSync(process.execPath, args, { cwd: folder }));
    node(join(CHECKOUT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
    expect(node('-e', "import('./use.js').then(({ text }) => process.stdout.write(text))")).toBe('R1 G \nG  G \nE \n');
  },
);
