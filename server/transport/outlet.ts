// The only code that reaches inside socket.io, which neither caps a slow reader's queue nor shows how long it is.
import type { Socket } from 'socket.io';

interface Insides {
  writeBuffer: unknown[];
  transport: { socket?: { bufferedAmount: number; send(data: Buffer, options: { binary: false }): void } };
}

const AS_TEXT = { binary: false } as const;

/** An event as socket.io writes it on the main namespace: a message (4) that is an event (2). */
export function packetOf(event: string, args: unknown[]): Buffer {
  return Buffer.from(`42${JSON.stringify([event, ...args])}`);
}

/** The sending end of one connection. */
export class Outlet {
  private readonly conn: Insides;

  constructor(conn: Socket['conn']) {
    this.conn = conn as unknown as Insides;
  }

  /** Messages that are waiting for the client to read earlier ones. */
  get backlog(): number {
    return this.conn.writeBuffer.length;
  }

  /**
   * Hands a packet straight to the WebSocket, if there is one and nothing is waiting that it could overtake.
   * socket.io's own path for the same bytes takes about half as much CPU again.
   */
  sendAtOnce(packet: Buffer): boolean {
    const { socket } = this.conn.transport;
    if (this.backlog > 0 || socket?.bufferedAmount !== 0) return false;
    socket.send(packet, AS_TEXT);
    return true;
  }
}
