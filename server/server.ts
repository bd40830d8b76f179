import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Server as SocketServer } from 'socket.io';
import type { Secrets } from '../shared/engine/core/environment.ts';
import { DEFAULT_LIMITS, type Limits } from '../shared/engine/core/limits.ts';
import { soleOwnership } from '../shared/engine/core/ownership.ts';
import { createMain } from '../shared/engine/creation.ts';
import { Engine } from '../shared/engine/engine.ts';
import type { Clock } from '../shared/engine/scheduling/clock.ts';
import { TimeSlicer } from '../shared/engine/scheduling/time-slicer.ts';
import { MODELS } from '../shared/models/index.ts';
import type { Model } from '../shared/models/model.ts';
import { systemClock } from './clock.ts';
import { watchForDeletions } from './deletions.ts';
import { startExpiry } from './expiry.ts';
import { Leases } from './leases.ts';
import { OperatorError } from './operator-error.ts';
import { systemSecrets } from './secrets.ts';
import { openStore, type StoreLocation } from './store/open.ts';
import type { Listening } from './transport/addresses.ts';
import { createApp } from './transport/app.ts';
import { Metrics } from './transport/metrics.ts';
import { Origins } from './transport/origins.ts';
import { BUILT_CLIENT, readPage } from './transport/pages.ts';
import { answerUnder, publicPathOf } from './transport/public-path.ts';
import { RateLimits } from './transport/rate-limits.ts';
import type { Services } from './transport/services.ts';
import { serveSockets } from './transport/sockets.ts';

export interface ServerOptions extends StoreLocation {
  port: number;
  host?: string;
  publicUrl?: string;
  /** Other origins that may show the page in a frame. */
  frameAncestors?: string[];
  trustProxy?: string[];
  metrics?: boolean;
  expireDays?: number;
  limits?: Limits;
  log: Logger;
  models?: readonly Model[];
  clock?: Clock;
  clientDir?: string;
  secrets?: Secrets;
  /** Set on a teacher's own laptop. Its page then has the check before class, and a button that calls this. */
  stopLaptop?: () => void;
}

export interface RunningServer extends Services {
  io: SocketServer;
  /** Saves every room, releases the leases, and closes the port and the store. */
  close(): Promise<void>;
}

/** Opens the store, creates the engine, and serves it over HTTP and sockets. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    host,
    publicUrl,
    log,
    clock = systemClock,
    limits = DEFAULT_LIMITS,
    models = MODELS,
    secrets = systemSecrets,
  } = options;
  const clustered = options.databaseUrl !== undefined;
  const publicPath = publicPathOf(publicUrl);
  const page = readPage(options.clientDir ?? BUILT_CLIENT, publicPath);
  const origins = new Origins(options.trustProxy ?? [], publicUrl);
  // The port is bound before the store is opened, so that a server started twice reports the port and not the store.
  const http = createServer();
  const notReady = (_request: unknown, response: ServerResponse): void => void response.writeHead(503).end();
  http.on('request', notReady);
  await listen(http, options.port, host);
  const listening: Listening = { host, publicUrl, port: (http.address() as AddressInfo).port };
  const store = await openStore(options, 'server').catch((error: unknown) => {
    http.close();
    throw error;
  });

  store.database.disk?.onEmptyingFailure((err) => log.warn({ err }, 'What was deleted is still in the data files'));

  const metrics = new Metrics(options.metrics ?? false);
  const engine = new Engine({
    models,
    limits,
    store,
    clock,
    secrets,
    log,
    // With SQLite, the lock on the data folder already makes this the only server.
    ownership: clustered ? new Leases(store, clock) : soleOwnership,
    slicer: new TimeSlicer(clock),
    onTick: (lateness) => metrics.tick(lateness),
  });
  const services: Services = {
    engine,
    store,
    log,
    origins,
    metrics,
    listening,
    stopLaptop: options.stopLaptop,
    rates: new RateLimits(engine),
  };
  const stopExpiry = await startExpiry(engine, store, log, options.expireDays);
  const stopWatching = watchForDeletions(engine, store);
  // `wildlife host` reads the address from this setting. A failure is only logged, so that stored rooms can still be
  // viewed when the disk is full.
  await store
    .setSetting('listening', JSON.stringify(listening))
    .then(() => createMain(engine.env))
    .catch((error: Error) => log.warn(error.message));

  http.off('request', notReady).on('request', createApp(services, page, options.frameAncestors ?? []));
  const io = serveSockets(http, services, { build: page.build, quickPings: clustered });
  answerUnder(publicPath, http);
  return {
    ...services,
    io,
    async close(): Promise<void> {
      stopExpiry();
      stopWatching();
      http.close();
      await engine.close();
      io.engine.close();
      http.closeAllConnections();
      await store.database.close();
    },
  };
}

async function listen(http: Server, port: number, host: string | undefined): Promise<void> {
  try {
    // The backlog is large because a whole school may connect in the same second.
    await once(http.listen({ port, host, backlog: 2048 }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const other = `--port ${port < 1024 || port > 65534 ? 3000 : port + 1}`;
    if (code === 'EADDRINUSE')
      throw new OperatorError(
        'unavailable',
        `Port ${port} is in use. Is Wildlife running already? Stop it, or try ${other}.`,
      );
    if (code === 'EACCES')
      throw new OperatorError('unavailable', `You are not allowed to use port ${port}. Try ${other}.`);
    throw new OperatorError('unavailable', `Cannot listen on ${host ?? 'the network'} (${message}). Check --host.`);
  }
}
