import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { MODELS } from '../shared/models/index.ts';
import type { Model } from '../shared/models/model.ts';
import { Refusal } from '../shared/refusal.ts';
import { Directory } from './classes/directory.ts';
import { startExpiry } from './classes/expiry.ts';
import { foundMain } from './classes/founding.ts';
import { Leases } from './classes/leases.ts';
import { soleOwnership } from './classes/ownership.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import type { Services } from './rooms/services.ts';
import { type Clock, systemClock } from './scheduling/clock.ts';
import { Pacer } from './scheduling/pacer.ts';
import { randomSeed } from './seed.ts';
import { openStore, type StoreLocation } from './store/open.ts';
import type { Listening } from './transport/addresses.ts';
import { createApp } from './transport/app.ts';
import type { Gateway } from './transport/gateway.ts';
import { Guards } from './transport/guards.ts';
import { Metrics } from './transport/metrics.ts';
import { BUILT_CLIENT, readPage } from './transport/pages.ts';
import { Sockets } from './transport/sockets.ts';
import { Visitors } from './transport/visitors.ts';

export interface ServerOptions extends StoreLocation {
  port: number;
  host?: string;
  publicUrl?: string;
  trustProxy?: string[];
  metrics?: boolean;
  expireDays?: number;
  limits?: Limits;
  log: Logger;
  models?: readonly Model[];
  clock?: Clock;
  clientDir?: string;
  newSeed?: () => number;
}

export interface RunningServer extends Gateway {
  /** Saves every room, hands them over, and lets go of the port and the store. */
  close(): Promise<void>;
}

/** Puts the parts together and listens. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    host,
    publicUrl,
    log,
    clock = systemClock,
    limits = DEFAULT_LIMITS,
    models = MODELS,
    newSeed = randomSeed,
  } = options;
  const clustered = options.databaseUrl !== undefined;
  const page = readPage(options.clientDir ?? BUILT_CLIENT);
  const visitors = new Visitors(options.trustProxy ?? [], publicUrl);
  // The port first: of two servers started alike, the second should hear about that rather than about the store.
  const http = createServer();
  const notReady = (_request: unknown, response: ServerResponse): void => void response.writeHead(503).end();
  http.on('request', notReady);
  await listen(http, options.port, host);
  const listening: Listening = { host, publicUrl, port: (http.address() as AddressInfo).port };
  const store = await openStore(options, true).catch((error: unknown) => {
    http.close();
    throw error;
  });

  const sockets = new Sockets();
  const metrics = new Metrics(options.metrics ?? false);
  const { broadcast } = sockets;
  const services: Services = {
    models,
    limits,
    store,
    clock,
    log,
    newSeed,
    broadcast,
    pacer: new Pacer(),
    onBeat: (beat) => metrics.beat(beat),
  };
  const directory = new Directory(services, clustered ? new Leases(store, clock) : soleOwnership);
  const gateway: Gateway = { services, directory, visitors, metrics, listening, guards: new Guards(limits, store) };
  const stopExpiry = options.expireDays ? await startExpiry(services, directory, options.expireDays) : undefined;
  // For `wildlife host`. With a full disk, stored rooms can still be looked at.
  await store
    .setSetting('listening', JSON.stringify(listening))
    .then(() => foundMain(services))
    .catch((error: Error) => log.warn(error.message));

  http.off('request', notReady).on('request', createApp(gateway, page));
  sockets.attach(http, gateway, { build: page.build, quickPings: clustered });
  return {
    ...gateway,
    async close(): Promise<void> {
      stopExpiry?.();
      http.close();
      await directory.close();
      sockets.close();
      http.closeAllConnections();
      await store.engine.close();
    },
  };
}

async function listen(http: Server, port: number, host: string | undefined): Promise<void> {
  try {
    // A whole school may arrive in the same second.
    await once(http.listen({ port, host, backlog: 2048 }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const other = `--port ${port < 1024 || port > 65534 ? 3000 : port + 1}`;
    if (code === 'EADDRINUSE')
      throw new Refusal(
        'unavailable',
        `Port ${port} is in use. Is Wildlife running already? Stop it, or try ${other}.`,
      );
    if (code === 'EACCES') throw new Refusal('unavailable', `You are not allowed to use port ${port}. Try ${other}.`);
    throw new Refusal('unavailable', `Cannot listen on ${host ?? 'the network'} (${message}). Check --host.`);
  }
}
