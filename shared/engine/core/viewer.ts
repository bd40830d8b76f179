import type { Packet } from '../../protocol/events.ts';
import type { HostView, PersonalView } from '../../protocol/view.ts';
import type { Refusal } from '../../refusal.ts';
import type { ClassState } from '../storage/class-state.ts';
import { type Author, keys, type Participant } from '../storage/records.ts';

/** The transport to one screen. The server or worker that runs the engine provides it. */
export interface Outlet {
  /**
   * Sends a packet. A broadcast gives the same object to every outlet, so that `textOf` encodes it only once. An outlet
   * must call `textOf` before it returns.
   */
  send(packet: Packet): void;
  /** Closes the connection: for good, or so that the screen connects again, perhaps to another server. */
  close(how: 'for-good' | 'to-reconnect'): void;
}

/** Whoever sends a command or a request. */
export interface Sender {
  /** The sender's record, or null for a request that named nobody. */
  participant: Participant | null;
  /** A hash of the token that the sender gave. It differs in each class, so it tracks nobody. */
  device?: string;
  /** The hash of the host key that the sender gave, whether it is right or wrong, or that their teacher's key stands for. */
  keyHash: string | undefined;
  /** The sender's teacher's key, if that is what made them a host. */
  teacherKey?: string;
}

/** One screen in one room. */
export interface Viewer extends Sender {
  participant: Participant;
  readonly device: string;
  readonly code: string;
  /** True for a screen that the whole class sees, which is sent nobody's answers whatever key it holds. */
  readonly projector: boolean;
  /** False if the screen words messages itself. */
  readonly wantsEnglish: boolean;
  /** True if the screen takes changes to its answers and drafts one at a time. */
  readonly wantsEntries: boolean;
  /** The class's count of recalls at the time that this screen connected. */
  readonly recalls: number;
  /** False while the screen is hidden or has stopped reading. It is then sent nothing, and a snapshot on its return. */
  readonly listening: boolean;
  /** The latest values of this screen's own sections of the view. */
  shown: Partial<HostView & PersonalView>;
  send(packet: Packet): void;
  /** Closes the connection for good, and tells the screen why. */
  dismiss(reason: Refusal): void;
  /** Closes the connection so that the screen reconnects. */
  drop(): void;
}

/** Returns whether the sender has the host key. It compares hashes, so its timing reveals nothing about the key. */
export function isHost(state: ClassState, { keyHash }: Sender): boolean {
  return keyHash !== undefined && keyHash === state.get(keys.hostKeyHash);
}

/** Returns the sender's record, marked if they are a host, or null for a request that named nobody. */
export function asAuthor(state: ClassState, sender: Sender): Author | null {
  const { participant } = sender;
  return participant && isHost(state, sender) ? { ...participant, host: true } : participant;
}

export function broadcast(viewers: Iterable<Viewer>, ...packet: Packet): void {
  for (const viewer of viewers) if (viewer.listening) viewer.send(packet);
}
