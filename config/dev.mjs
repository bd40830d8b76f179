// Runs Wildlife for development. The server restarts, and the page reloads, whenever their source changes.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const port = Number(process.env.PORT ?? 3000);
const serverPort = port + 1;
const serve = ['serve', '--host', '127.0.0.1', '--port', String(serverPort), '--data-dir', '.dev-data'];
const children = [
  ['node_modules/typescript/bin/tsc', '-p', 'server', '--watch', '--preserveWatchOutput'],
  ['--watch-path=dist/server', '--watch-path=dist/shared', 'dist/server/cli/main.js', ...serve],
].map((args) => spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] }));
for (const child of children) child.stdout.pipe(process.stdout);

process.on('exit', () => {
  for (const child of children) child.kill();
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));

const target = { target: `http://127.0.0.1:${serverPort}`, ws: true };
const vite = await createServer({
  clearScreen: false,
  server: { port, strictPort: true, proxy: { '/api': target, '/socket.io': target } },
});
await vite.listen();
vite.printUrls();
