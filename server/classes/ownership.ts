import type { Claim } from '../store/records.ts';

export interface Lease extends Claim {
  /** False from the moment that another server could have taken the class. */
  held(): boolean;
  release(): Promise<void>;
}

export interface LeaseEvents {
  /** The lease has lapsed, but may yet be renewed. */
  doubted(): void;
  /** Another server has the class, or wants it. */
  ended(): void;
}

/** Decides which server may run a class and its teams. */
export interface Ownership {
  take(classCode: string, events: LeaseEvents): Promise<Lease>;
  close(): void;
}

/** With SQLite, the lock on the data folder already makes this the only server. */
export const soleOwnership: Ownership = {
  take: async (classCode) => ({ classCode, fence: 0, held: () => true, release: async () => undefined }),
  close: () => undefined,
};
