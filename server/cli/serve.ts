import { type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import { renderUnicodeCompact } from 'uqr';
import { limitsWith } from '../../shared/engine/limits.ts';
import { type ServerOptions, startServer } from '../server.ts';
import { addressesOf, type Listening } from '../transport/addresses.ts';
import { pairs } from './arguments.ts';

/** Should the store hang, stopping does not wait for it longer than this. All that was acknowledged is in it. */
const LONGEST_STOP_MS = 5000;

export type ServeOptions = Omit<ServerOptions, 'log' | 'limits'> & { limit?: string[] };

export async function serve({ limit, ...options }: ServeOptions): Promise<void> {
  const onTerminal = process.stdout.isTTY;
  const log: Logger = onTerminal ? pino(pretty({ ignore: 'pid,hostname', sync: true })) : pino();
  const databaseUrl = options.databaseUrl || undefined;
  const limits = limitsWith(pairs('--limit', limit));
  const server = await startServer({ ...options, host: options.host || undefined, databaseUrl, limits, log });

  let stopping = false;
  const stop = async (): Promise<void> => {
    // Under npm, one Ctrl-C arrives twice.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), LONGEST_STOP_MS);
    await server.close();
    if (onTerminal) process.stdout.write('\nWildlife has stopped. Your rooms are saved.\n');
    else log.info('Wildlife has stopped');
    process.exit(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop());

  const { listening } = server;
  const [local = ''] = addressesOf({ ...listening, publicUrl: undefined }, {});
  const store = databaseUrl ? 'PostgreSQL' : options.dataDir;
  if (onTerminal) process.stdout.write(banner(listening, local, store));
  else
    log.info(
      { url: local, network: addressesOf(listening), port: listening.port, store },
      `Wildlife is ready at ${local}`,
    );
}

function banner(listening: Listening, local: string, store: string): string {
  const [likeliest = local, ...others] = addressesOf(listening);
  // White on black whatever the terminal's own colours, since not every phone reads an inverted code.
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
