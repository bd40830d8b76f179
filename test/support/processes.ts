import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { Site } from './site.ts';

const MAIN = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));

/** The developer's own settings must not reach a test's server. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(WILDLIFE_|PORT$|HOST$)/.test(name)));

export function launch(args, { main = MAIN, ...options } = {}) {
  const child = spawn(process.execPath, [main, ...args], { ...options, env: { ...env, ...options.env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on('error', () => undefined);
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => kill());
  return { child, ended, kill };
}

/** Runs the built command to its end. */
export function wildlife(args, input = '', options = {}) {
  const { child, ended } = launch(typeof args === 'string' ? args.split(' ') : args, options);
  child.stdin.end(input);
  return ended;
}

/** `wildlife serve` in a process of its own, once it is ready. */
export async function serveApart(args, options) {
  const started = launch(['serve', '--host', '127.0.0.1', '--limit', 'commandsPerSecond=100000', ...args], options);
  const failed = started.ended.then(({ stderr }) => Promise.reject(new Error(`The server ended: ${stderr}`)));
  const [line] = await Promise.race([once(createInterface(started.child.stdout), 'line'), failed]);
  const { url, port } = JSON.parse(line);
  return Object.assign(new Site(url), started, { port });
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
