// Defines the messages between the page and its Web Worker. Each request comes with its own port for the replies.
import type { ClientEvents, CommandReply } from '../../shared/protocol/events.ts';
import type { RefusalBody } from '../../shared/refusal.ts';

export interface RouteRequest {
  route: string;
  method: string;
  body: ArrayBuffer;
  token: string;
}

export interface JoinRequest {
  join: string;
  token: string;
  /** True when this is an automatic reconnection, and not something that the user asked for. */
  again: boolean;
}

export type WorkerRequest = JoinRequest | RouteRequest;

export interface RouteReply {
  status: number;
  type: string;
  text: string;
}

/** A message from the page to the worker. A command's `id` comes back with its answer. */
export type FromScreen =
  | { event: 'command'; value: unknown; id: number }
  | { event: Exclude<keyof ClientEvents, 'command'> | 'disconnect'; value?: unknown };

export type ToScreen =
  | { packet: string }
  | { id: number; answer: CommandReply }
  | { refused: RefusalBody }
  | { link: 'connect' | 'for-good' | 'to-reconnect' };
