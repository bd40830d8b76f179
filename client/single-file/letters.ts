// What the page and its worker say to one another. Each letter comes with a port of its own for the replies.
import type { ClientEvents, CommandReply } from '../../shared/protocol/events.ts';
import type { RefusalBody } from '../../shared/refusal.ts';

export interface RouteLetter {
  route: string;
  method: string;
  body: ArrayBuffer;
}

export interface JoinLetter {
  join: string;
  /** True when nobody asked for it: the connection was lost. */
  again: boolean;
}

export type Letter = JoinLetter | RouteLetter;

export interface RouteReply {
  status: number;
  type: string;
  text: string;
}

/** A command's `id` comes back with its answer. */
export type FromScreen =
  | { event: 'command'; value: unknown; id: number }
  | { event: Exclude<keyof ClientEvents, 'command'> | 'disconnect'; value?: unknown };

export type ToScreen =
  | { packet: string }
  | { id: number; answer: CommandReply }
  | { refused: RefusalBody }
  | { link: 'connect' | 'for-good' | 'to-reconnect' };
