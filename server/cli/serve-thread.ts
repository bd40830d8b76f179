// This is the worker thread in which `wildlife serve` runs the server. Any message from the main thread stops it.
import { once } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { pino } from 'pino';
import pretty from 'pino-pretty';
import { Refusal } from '../../shared/refusal.ts';
import { type ServerOptions, startServer } from '../server.ts';
import { addressesOf, type Listening, localAddressOf } from '../transport/addresses.ts';

export interface ServeTask {
  options: Omit<ServerOptions, 'log'>;
  onTerminal: boolean;
  onLaptop: boolean;
}

export type ServeReport =
  | { state: 'ready'; listening: Listening; local: string; store: string }
  | { state: 'refused'; message: string }
  | { state: 'askedToStop' }
  | { state: 'stopped' };

const { options, onTerminal, onLaptop } = workerData as ServeTask;
const parent = parentPort as MessagePort;
const report = (news: ServeReport): void => parent.postMessage(news);
// Lines are written at once. Outside the main thread, pino does not flush what is waiting when the process exits.
const log = pino(
  onTerminal ? pretty({ ignore: 'pid,hostname', sync: true }) : pino.destination({ dest: 1, sync: true }),
);

try {
  const stopLaptop = onLaptop ? () => report({ state: 'askedToStop' }) : undefined;
  const server = await startServer({ ...options, log, stopLaptop });
  const { listening } = server;
  const local = localAddressOf(listening);
  const store = options.databaseUrl ? 'PostgreSQL' : options.dataDir;
  report({ state: 'ready', listening, local, store });
  if (!onTerminal) {
    const details = { url: local, network: addressesOf(listening), port: listening.port, store };
    log.info(details, `Wildlife is ready at ${local}`);
  }
  await once(parent, 'message');
  await server.close();
  if (!onTerminal) log.info('Wildlife has stopped');
  report({ state: 'stopped' });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  report({ state: 'refused', message: error.message });
}
