// Implements the server's side of the protocol over socket.io.
import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { execute } from '../../shared/engine/core/execute.ts';
import { type Connection, NOTICES } from '../../shared/engine/delivery/connection.ts';
import { readEnvelope } from '../../shared/engine/features/commands.ts';
import { PROTOCOL } from '../../shared/protocol/constants.ts';
import type { ClientEvents, CommandReply, ServerEvents } from '../../shared/protocol/events.ts';
import { handshakeSchema } from '../../shared/protocol/handshake.ts';
import { parse } from '../../shared/protocol/parse.ts';
import { Refusal, type RefusalBody, refusalBody } from '../../shared/refusal.ts';
import { message } from '../../shared/text/message.ts';
import { addressToShare } from './addresses.ts';
import { SocketOutlet } from './outlet.ts';
import type { Services } from './services.ts';

/** Types say nothing of what a client really sends, so each handler checks its own arguments. */
type Incoming = Record<keyof ClientEvents, (...args: unknown[]) => void>;
type Data = { connection: Connection };
type ClientSocket = Socket<Incoming, ServerEvents, Record<string, never>, Data>;

export interface SocketOptions {
  /** Identifies the build of the page that this server serves, so that a client with another build is refused. */
  build: string | undefined;
  /** In a cluster, clients must give up on a frozen server soon enough to be on another within ten seconds. */
  quickPings: boolean;
}

export function serveSockets(http: HttpServer, services: Services, { build, quickPings }: SocketOptions): Server {
  const io = new Server<Incoming, ServerEvents, Record<string, never>, Data>(http, {
    serveClient: false,
    // socket.io closes the connection on a larger message without saying why, so `serve` enforces the real limit.
    maxHttpBufferSize: services.engine.env.limits.messageBytes * 16,
    pingInterval: quickPings ? 2000 : 10_000,
    pingTimeout: quickPings ? 3500 : 10_000,
    allowRequest: (request, answer) =>
      answer('Requests from another origin are refused', services.origins.isSameOrigin(request)),
  });
  io.use((socket, next) => {
    admit(socket, services, build).then(
      () => next(),
      (error: unknown) => {
        const data = report(services, error);
        next(Object.assign(new Error(data.message), { data }));
      },
    );
  });
  io.on('connection', (socket) => serve(socket, services));
  return io;
}

async function admit(socket: ClientSocket, { rates, origins, engine }: Services, build?: string): Promise<void> {
  const { auth, query } = socket.handshake;
  const address = origins.address(socket.request);
  await rates.joins.spend(address);
  const spoken = Number.isInteger(auth.protocol) && auth.protocol >= 1 && auth.protocol <= PROTOCOL;
  if (!spoken || (auth.build !== undefined && build !== undefined && auth.build !== build)) {
    throw new Refusal('outdated', 'refused.outdated');
  }
  const handshake = parse(handshakeSchema, auth, message('input.handshake'));
  const connection = await engine.join(
    await rates.findRoom(address, String(query.room ?? ''), handshake.token),
    handshake,
  );
  try {
    await rates.countWrongKey(address, connection.context);
    // socket.io drops a socket that closed during its handshake without any event.
    if (socket.conn.readyState !== 'open') throw new Refusal('unavailable', 'offline.closed');
  } catch (error) {
    connection.close();
    throw error;
  }
  socket.data.connection = connection;
  socket.conn.once('close', () => connection.close());
}

function serve(socket: ClientSocket, services: Services): void {
  const { connection } = socket.data;
  const outlet = new SocketOutlet(socket, (behind) => connection.setBehind(behind));
  socket.on('command', (...args) => {
    const reply = args.at(-1);
    void answer(services, connection, args[0]).then((outcome) => {
      outlet.checkBacklog();
      if (typeof reply === 'function') connection.answer(() => reply(outcome));
    });
  });
  const limit = services.engine.env.limits.messageBytes;
  socket.conn.on('message', (received: string | Buffer) => {
    if (Buffer.byteLength(received) > limit) connection.dismiss(new Refusal('too-large', 'limit.message', { limit }));
  });
  for (const event of NOTICES) socket.on(event, (value: unknown) => connection.handleNotice(event, value));
  connection.open(outlet, addressToShare(services.listening, services.origins.visited(socket.request)));
}

async function answer(services: Services, connection: Connection, envelope: unknown): Promise<CommandReply> {
  const answered = services.metrics.timeCommand();
  try {
    await services.rates.commands.spend(connection.participant.id);
    return { ok: true, ...(await execute(connection.context, readEnvelope(envelope))) };
  } catch (error) {
    return { ok: false, error: report(services, error) };
  } finally {
    answered();
  }
}

function report({ log }: Services, error: unknown): RefusalBody {
  if (!(error instanceof Refusal)) log.error({ err: error }, 'A socket request failed');
  return refusalBody(error);
}
