// The server runs in a thread of its own. Node hears a signal only on the main thread's event loop, so that loop must
// stay free if Ctrl-C is to work whatever the server is doing.

import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { renderUnicodeCompact } from 'uqr';
import { limitsWith } from '../../shared/engine/core/limits.ts';
import { OperatorError } from '../operator-error.ts';
import type { ServerOptions } from '../server.ts';
import { addressesOf, type Listening, localAddressOf } from '../transport/addresses.ts';
import { pairs } from './arguments.ts';
import type { ServeReport, ServeTask } from './serve-thread.ts';
import { isRunningAt, openTeachersPage } from './teachers-page.ts';

/** Shutdown waits at most this long for a hung server or store. Every acknowledged change is already stored. */
const LONGEST_STOP_MS = 5000;
/** Under npm, one Ctrl-C arrives twice. Signals that are closer together than this count as one. */
const SAME_PRESS_MS = 300;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export type ServeOptions = Omit<ServerOptions, 'log' | 'limits'> & { limit?: string[]; open?: boolean };

export async function serve({ limit, open, ...given }: ServeOptions): Promise<void> {
  const onTerminal = process.stdout.isTTY;
  const options = {
    ...given,
    host: given.host || undefined,
    databaseUrl: given.databaseUrl || undefined,
    limits: limitsWith(pairs('--limit', limit)),
  };
  // Behind a proxy every request comes from this computer, so its own browser could not be told from anyone else's.
  const onLaptop = (open || onTerminal) === true && !options.trustProxy && !options.databaseUrl;
  const workerData: ServeTask = { options, onTerminal, onLaptop };
  // Some versions of Node warn that their SQLite is experimental, which does not help a teacher or fit the JSON log.
  const execArgv = ['--disable-warning=ExperimentalWarning'];
  const thread = new Worker(new URL('./serve-thread.js', import.meta.url), { workerData, execArgv });
  const stop = stopOnSignal(thread);
  thread.on('error', (error) => {
    process.stderr.write(`wildlife: Unexpected error: ${error.stack}\n`);
    process.exit(1);
  });
  for await (const [report] of on(thread, 'message') as AsyncIterable<[ServeReport]>) {
    if (report.state === 'refused') {
      const running = localAddressOf(options);
      if (open && (await isRunningAt(running))) return openTeachersPage(running);
      throw new OperatorError('unavailable', report.message);
    }
    if (report.state === 'stopped') break;
    if (report.state === 'askedToStop') stop('SIGTERM');
    else {
      if (onTerminal) process.stdout.write(banner(report.listening, report.local, report.store));
      if (open) void openTeachersPage(report.local);
    }
  }
  if (onTerminal) process.stdout.write('\nWildlife has stopped. Your rooms are saved.\n');
  process.exit(0);
}

/** The first signal asks the server to save and stop. A second Ctrl-C, or a long wait, ends it at once. */
function stopOnSignal(thread: Worker): (signal: NodeJS.Signals) => void {
  let askedAt: number | undefined;
  const stop = (signal: NodeJS.Signals): void => {
    if (askedAt === undefined) {
      askedAt = performance.now();
      thread.postMessage('stop');
      setTimeout(stopAtOnce, LONGEST_STOP_MS);
    } else if (signal === 'SIGINT' && performance.now() - askedAt > SAME_PRESS_MS) stopAtOnce();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return stop;
}

function stopAtOnce(): void {
  process.stderr.write('wildlife: Stopped without waiting for the last save. Every confirmed change is stored.\n');
  // `process.exit` waits for the thread, which may be stuck in a system call. A signal with no listener does not.
  process.removeAllListeners('SIGINT');
  process.kill(process.pid, 'SIGINT');
  // A container's first process (PID 1) ignores a signal that has no listener, so it must still exit here.
  process.exit(1);
}

function banner(listening: Listening, local: string, store: string): string {
  const [likeliest = local, ...others] = addressesOf(listening);
  // The QR code is white on black whatever the terminal's colours, since not every phone reads an inverted code.
  const qr = renderUnicodeCompact(likeliest, { border: 2 }).replace(/.+/g, '  \x1b[97;40m$&\x1b[0m');
  const alone = /\/\/(localhost|127\.|\[::1\])/.test(likeliest);
  return [
    '\n  Wildlife is ready.\n',
    `  On this computer:  ${local}`,
    ...(alone
      ? ['  No other device can reach it: there is no network, or --host keeps it private.']
      : [
          `  On other devices:  ${likeliest}`,
          ...others.map((address) => `                 or  ${address}`),
          `\n${qr}`,
        ]),
    `\n  Rooms are kept in ${store}. Press Ctrl-C to stop.\n\n`,
  ].join('\n');
}
