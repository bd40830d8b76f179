import type { Packet } from '../../protocol/events.ts';
import type { HostView, PersonalView } from '../../protocol/view.ts';
import type { Refusal } from '../../refusal.ts';
import type { ClassState } from '../storage/class-state.ts';
import { keys, type Participant } from '../storage/records.ts';

/** The way to send to one screen, which whatever hosts the engine provides. */
export interface Outlet {
  /** A broadcast hands the very same packet to every outlet, so that `textOf` encodes it once. Call that before returning. */
  send(packet: Packet): void;
  /** Closes the connection: for good, or so that the screen connects again, perhaps to another server. */
  close(how: 'for-good' | 'to-reconnect'): void;
}

/** Whoever sends a command or a request. */
export interface Sender {
  /** Null for a request that named nobody. */
  participant: Participant | null;
  /** The hash of the host key that they gave, right or wrong. */
  keyHash: string | undefined;
}

/** One screen in one room. */
export interface Viewer extends Sender {
  participant: Participant;
  readonly code: string;
  /** True for a screen that the whole class sees, which is sent nobody's answers whatever key it holds. */
  readonly projector: boolean;
  /** How often the class had been called back when it connected. */
  readonly recalls: number;
  /** False while it is hidden or has stopped reading. It is then sent nothing, and a snapshot when it is back. */
  readonly listening: boolean;
  /** Its own sections of the view, as they now stand. */
  shown: Partial<HostView & PersonalView>;
  send(packet: Packet): void;
  /** Closes it for good, saying why. */
  dismiss(reason: Refusal): void;
  /** Closes it so that it reconnects. */
  drop(): void;
}

/** Hashes are compared, so the time that this takes tells nothing of the key. */
export function isHost(state: ClassState, { keyHash }: Sender): boolean {
  return keyHash !== undefined && keyHash === state.get(keys.hostKeyHash);
}

export function broadcast(viewers: Iterable<Viewer>, ...packet: Packet): void {
  for (const viewer of viewers) if (viewer.listening) viewer.send(packet);
}
