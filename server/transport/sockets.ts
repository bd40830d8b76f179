import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { envelopeSchema, handshakeSchema } from '../../shared/protocol/commands.ts';
import { PROTOCOL } from '../../shared/protocol/constants.ts';
import type { Answer, ServerEvents } from '../../shared/protocol/events.ts';
import { parse } from '../../shared/protocol/parse.ts';
import { Refusal, type RefusalBody, refusalBody } from '../../shared/refusal.ts';
import { figure } from '../../shared/wording.ts';
import type { Seat } from '../classes/seat.ts';
import type { Broadcast } from '../rooms/services.ts';
import type { Held } from '../scheduling/residents.ts';
import { addressToShare } from './addresses.ts';
import type { Gateway } from './gateway.ts';
import { packetOf } from './outlet.ts';
import { type Incoming, Viewer, type ViewerSocket } from './viewer.ts';

export interface SocketOptions {
  /** Of the page that this server hands out. */
  build: string | undefined;
  /** In a cluster, clients must give up on a frozen server soon enough to be on another within ten seconds. */
  quickPings: boolean;
}

/** The socket.io end of the protocol. */
export class Sockets {
  private readonly io = new Server<Incoming, ServerEvents>({ serveClient: false });
  private readonly viewers = new Map<string, Viewer>();
  private readonly seats = new WeakMap<ViewerSocket, Held<Seat>>();

  readonly broadcast: Broadcast = (channel, event, ...args) => {
    const members = this.io.sockets.adapter.rooms.get(channel);
    if (!members) return;
    const packet = packetOf(event, args);
    const queued: string[] = [];
    for (const id of members) if (this.viewers.get(id)?.offer(packet) === 'queue') queued.push(id);
    if (queued.length > 0) this.io.to(queued).emit(event, ...(args as never));
  };

  attach(http: HttpServer, gateway: Gateway, { build, quickPings }: SocketOptions): void {
    const { io } = this;
    io.attach(http, {
      // socket.io closes the connection on a larger message without saying why, so the limit proper is checked below.
      maxHttpBufferSize: gateway.services.limits.messageBytes * 16,
      pingInterval: quickPings ? 2000 : 10_000,
      pingTimeout: quickPings ? 3500 : 10_000,
      allowRequest: (request, answer) =>
        answer('Requests from another origin are refused', gateway.visitors.isSameOrigin(request)),
    });
    io.use((socket, next) => {
      this.admit(socket, gateway, build).then(
        () => next(),
        (error: unknown) => {
          const data = report(gateway, error);
          next(Object.assign(new Error(data.message), { data }));
        },
      );
    });
    io.on('connection', (socket) => this.serve(socket, gateway));
  }

  close(): void {
    this.io.engine.close();
  }

  private async admit(
    socket: ViewerSocket,
    { guards, visitors, directory }: Gateway,
    build: string | undefined,
  ): Promise<void> {
    const { auth, query } = socket.handshake;
    const address = visitors.address(socket.request);
    await guards.joins.spend(address);
    if (auth.protocol !== PROTOCOL || (auth.build !== undefined && build !== undefined && auth.build !== build)) {
      throw new Refusal('outdated', 'Wildlife has been updated. Reload the page to carry on.');
    }
    const credentials = parse(handshakeSchema, auth, 'The handshake');
    const held = await directory.join(
      await guards.findRoom(address, String(query.room ?? ''), credentials.token),
      credentials,
    );
    try {
      if (credentials.hostKey !== undefined && !held.value.host) await guards.wrongKeys.spend(address);
      // socket.io drops a socket that closed during its handshake without any event.
      if (socket.conn.readyState !== 'open') throw new Refusal('unavailable', 'The connection closed.');
    } catch (error) {
      held.release();
      throw error;
    }
    this.seats.set(socket, held);
    socket.conn.once('close', () => {
      if (this.seats.delete(socket)) held.release();
    });
  }

  private serve(socket: ViewerSocket, gateway: Gateway): void {
    const held = this.seats.get(socket);
    if (!held) return;
    const { value: seat } = held;
    const address = addressToShare(gateway.listening, gateway.visitors.visited(socket.request));
    const viewer = new Viewer(socket, seat, gateway.services.clock, address);
    this.viewers.set(socket.id, viewer);
    socket.on('command', (...args) => {
      const reply = args.at(-1);
      void answer(gateway, seat, args[0]).then((outcome) => {
        viewer.checkBacklog();
        if (typeof reply === 'function') reply(outcome);
      });
    });
    const { messageBytes } = gateway.services.limits;
    socket.conn.on('message', (message: string | Buffer) => {
      if (Buffer.byteLength(message) <= messageBytes) return;
      seat.dismiss(new Refusal('too-large', `A message was over the limit of ${figure(messageBytes)} bytes.`));
    });
    socket.on('sync', () => viewer.sync());
    socket.on('visible', (visible) => typeof visible === 'boolean' && viewer.setVisible(visible));
    socket.on('wall', (watching) => typeof watching === 'boolean' && viewer.watchWall(watching));
    socket.on('disconnect', () => {
      this.viewers.delete(socket.id);
      viewer.close();
      if (this.seats.delete(socket)) held.release();
    });
    seat.connect(viewer);
    viewer.sync();
  }
}

async function answer(gateway: Gateway, seat: Seat, envelope: unknown): Promise<Answer> {
  const answered = gateway.metrics.timeCommand();
  try {
    await gateway.guards.commands.spend(seat.participant.id);
    return { ok: true, ...(await seat.command(parse(envelopeSchema, envelope, 'The command'))) };
  } catch (error) {
    return { ok: false, error: report(gateway, error) };
  } finally {
    answered();
  }
}

function report({ services }: Gateway, error: unknown): RefusalBody {
  if (!(error instanceof Refusal)) services.log.error({ err: error }, 'A socket request failed');
  return refusalBody(error);
}
