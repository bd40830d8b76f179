import { io, type ManagerOptions } from 'socket.io-client';
import { PROTOCOL } from '../../shared/protocol/constants.ts';
import type { Handshake } from '../../shared/protocol/handshake.ts';
import type { RefusalBody, RefusalCode } from '../../shared/refusal.ts';
import { type Channel, FINAL } from './connection.ts';

/** The refusals that may clear up, but not soon, so retries are slower. */
const SLOW_RETRY_CODES: readonly RefusalCode[] = ['closed', 'limit', 'too-fast'];

/** Opens a self-reconnecting socket to a room. Each attempt calls `credentials`, as the host key may change. */
export function openSocket(
  url: string,
  code: string,
  credentials: () => Omit<Handshake, 'protocol'>,
  options?: Partial<ManagerOptions>,
): Channel {
  const socket = io(url, {
    query: { room: code },
    auth: (send) => send({ protocol: PROTOCOL, receipts: true, english: false, entries: true, ...credentials() }),
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 1500,
    timeout: 10_000,
    ...options,
  });
  let retry: ReturnType<typeof setTimeout> | undefined;
  const disconnect = socket.disconnect.bind(socket);
  // socket.io retries a failed transport by itself, but not a refusal.
  socket.on('connect_error', ({ data: reason }: Error & { data?: RefusalBody }) => {
    if (socket.active) return;
    disconnect();
    if (reason && FINAL.includes(reason.code)) return;
    retry = setTimeout(() => socket.connect(), reason && SLOW_RETRY_CODES.includes(reason.code) ? 5000 : 500);
  });
  socket.disconnect = () => {
    clearTimeout(retry);
    return disconnect();
  };
  return socket as Channel;
}
