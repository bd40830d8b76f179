// Applies backpressure to sockets. socket.io neither caps nor exposes a slow reader's queue, so this file, and no
// other, reads its internals. engine.io's version is therefore pinned, and test/server/outlet.test.ts checks the
// private fields that are read here.
import type { Socket as TcpSocket } from 'node:net';
import type { Socket as EngineSocket } from 'engine.io';
import type { Socket } from 'socket.io';
import type { Outlet } from '../../shared/engine/core/viewer.ts';
import { textOf } from '../../shared/engine/delivery/packet-text.ts';
import type { Packet } from '../../shared/protocol/events.ts';

interface Insides {
  writeBuffer: unknown[];
  transport: { socket?: { readyState: number; bufferedAmount: number; _socket: TcpSocket } };
}

/**
 * These are thresholds on the number of queued messages. At `BEHIND`, a viewer's updates are skipped. Replies to
 * commands still queue, so beyond `HOPELESS` the connection is closed.
 */
const BEHIND = 64;
const HOPELESS = 512;
const OPEN = 1;

let latest: { packet: Packet; frame: Buffer } | undefined;

/**
 * Encodes a packet as a socket.io event (2) in an engine.io message (4) in one WebSocket text frame. The latest frame
 * is cached, so that a broadcast encodes it only once.
 */
function frameOf(packet: Packet): Buffer {
  if (latest?.packet === packet) return latest.frame;
  const text = `42${textOf(packet)}`;
  const length = Buffer.byteLength(text);
  const lengthBytes = length < 126 ? 0 : length < 2 ** 16 ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + lengthBytes + length);
  frame.set([0x81, lengthBytes === 0 ? length : lengthBytes === 2 ? 126 : 127]);
  if (lengthBytes === 2) frame.writeUInt16BE(length, 2);
  if (lengthBytes === 8) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, 2 + lengthBytes);
  latest = { packet, frame };
  return frame;
}

/** The sending end of one socket. */
export class SocketOutlet implements Outlet {
  private readonly insides: Insides;
  private behind = false;

  constructor(
    private readonly socket: Pick<Socket, 'disconnect'> & { conn: EngineSocket },
    private readonly onBehind: (behind: boolean) => void,
  ) {
    this.insides = socket.conn as unknown as Insides;
  }

  /**
   * Writes a packet straight to a WebSocket's connection, if nothing is waiting that it could overtake.
   * The path through engine.io and ws takes nearly twice the CPU for the same bytes.
   */
  send(packet: Packet): void {
    const { writeBuffer, transport } = this.insides;
    const { socket } = transport;
    if (writeBuffer.length === 0 && socket?.readyState === OPEN && socket.bufferedAmount === 0)
      socket._socket.write(frameOf(packet));
    else {
      this.socket.conn.send(`2${textOf(packet)}`);
      this.checkBacklog();
    }
  }

  /** Applies backpressure, so that a client that has stopped reading cannot use ever more memory. */
  checkBacklog(): void {
    const { conn } = this.socket;
    const backlog = this.insides.writeBuffer.length;
    if (backlog > HOPELESS) conn.close(true);
    if (backlog < BEHIND || this.behind) return;
    this.setBehind(true);
    // 'drain' fires while the queue is being handed to the transport, and anything sent during the event would be lost.
    conn.once('drain', () => queueMicrotask(() => this.setBehind(false)));
  }

  close(how: 'for-good' | 'to-reconnect'): void {
    // `disconnect` turns the client's reconnection off, and closing only the transport does not.
    if (how === 'for-good') this.socket.disconnect(true);
    else this.socket.conn.close();
  }

  private setBehind(behind: boolean): void {
    this.behind = behind;
    this.onBehind(behind);
  }
}
