// The page's interface to the engine on a server. The single file's build swaps in `single-file/backend.ts`.
import type { Handshake } from '../../shared/protocol/handshake.ts';
import type { Channel } from './connection.ts';
import { pathTo } from './paths.ts';
import { openSocket } from './socket.ts';

export interface Backend {
  connect(code: string, credentials: () => Omit<Handshake, 'protocol'>): Channel;
  fetch(route: string, init?: RequestInit): Promise<Response>;
}

export const backend: Backend = {
  connect: (code, credentials) => openSocket(location.origin, code, credentials, { path: pathTo('/socket.io') }),
  fetch: (route, init) => fetch(pathTo(route), init),
};
