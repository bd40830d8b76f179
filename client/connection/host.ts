// What hosts the engine, as the page sees it: here, a server. The single file's build puts `alone/host.ts` in its place.
import type { Handshake } from '../../shared/protocol/handshake.ts';
import type { Channel } from './connection.ts';
import { pathTo } from './paths.ts';
import { openSocket } from './socket.ts';

export interface Host {
  connect(code: string, credentials: () => Omit<Handshake, 'protocol'>): Channel;
  fetch(route: string, init?: RequestInit): Promise<Response>;
}

export const host: Host = {
  connect: (code, credentials) => openSocket(location.origin, code, credentials, { path: pathTo('/socket.io') }),
  fetch: (route, init) => fetch(pathTo(route), init),
};
