// The only code that reaches inside socket.io, which neither caps a slow reader's queue nor shows how long it is.
// So engine.io's version is pinned, and test/server/outlet.test.ts checks the two private fields that are read here.
import type { Socket as EngineSocket } from 'engine.io';
import type { Socket } from 'socket.io';
import { textOf } from '../../shared/engine/packet-text.ts';
import type { Outlet } from '../../shared/engine/viewer.ts';
import type { Packet } from '../../shared/protocol/events.ts';

interface Insides {
  writeBuffer: unknown[];
  transport: { socket?: { bufferedAmount: number; send(data: Buffer, options: { binary: false }): void } };
}

/** Messages waiting to be written. Past the first a screen is skipped; past the second, which takes answers, closed. */
const BEHIND = 64;
const HOPELESS = 512;
const AS_TEXT = { binary: false } as const;

const encodings = new WeakMap<Packet, { text: string; bytes: Buffer }>();

/** As socket.io writes an event (2), in an engine.io message (4). */
function encoded(packet: Packet): { text: string; bytes: Buffer } {
  const known = encodings.get(packet);
  if (known) return known;
  const text = `2${textOf(packet)}`;
  const encoding = { text, bytes: Buffer.from(`4${text}`) };
  encodings.set(packet, encoding);
  return encoding;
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
   * Hands a packet straight to the WebSocket, if there is one and nothing is waiting that it could overtake.
   * engine.io's own path for the same bytes takes about half as much CPU again.
   */
  send(packet: Packet): void {
    const { text, bytes } = encoded(packet);
    const { writeBuffer, transport } = this.insides;
    if (writeBuffer.length === 0 && transport.socket?.bufferedAmount === 0) transport.socket.send(bytes, AS_TEXT);
    else {
      this.socket.conn.send(text);
      this.checkBacklog();
    }
  }

  /** Keeps a client that has stopped reading from costing more and more. */
  checkBacklog(): void {
    const { conn } = this.socket;
    const backlog = this.insides.writeBuffer.length;
    if (backlog > HOPELESS) conn.close(true);
    if (backlog < BEHIND || this.behind) return;
    this.setBehind(true);
    // The queue has only been handed to the transport; anything sent from inside this event would be lost with it.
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
