import type { Claim } from '../storage/store.ts';

export interface Lease extends Claim {
  /** Returns false from the moment that another server could have taken the class. */
  held(): boolean;
  release(): Promise<void>;
}

export interface LeaseEvents {
  /** Is called when the lease has lapsed but may yet be renewed. */
  doubted(): void;
  /** Is called when another server has the class, or wants it. */
  ended(): void;
}

/** Decides which server may run a class and its teams. */
export interface Ownership {
  take(classCode: string, events: LeaseEvents): Promise<Lease>;
  close(): void;
}

/** Returns the lease on a class that nobody else has ever taken, whose fencing token is 0. */
export function firstLease(classCode: string): Lease {
  return { classCode, fence: 0, held: () => true, release: async () => undefined };
}

/** Grants every lease at once, for an engine that has its store to itself. */
export const soleOwnership: Ownership = {
  take: async (classCode) => firstLease(classCode),
  close: () => undefined,
};
