import type { Claim } from '../storage/store.ts';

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

/** The claim on a class that nobody else has ever taken. */
export function firstLease(classCode: string): Lease {
  return { classCode, fence: 0, held: () => true, release: async () => undefined };
}

/** For an engine that has its store to itself. */
export const soleOwnership: Ownership = {
  take: async (classCode) => firstLease(classCode),
  close: () => undefined,
};
