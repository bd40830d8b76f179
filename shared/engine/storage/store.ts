import { Refusal } from '../../refusal.ts';

/** The right to write to a class. `fence` is a fencing token: the store refuses a write that carries an old one. */
export interface Claim {
  classCode: string;
  fence: number;
}

export interface Entry {
  key: string;
  value: Uint8Array;
}

/** A value of null deletes the key. */
export interface Write {
  key: string;
  value: Uint8Array | null;
}

/** The keys from `from` up to, but not including, `to`. Keys are ASCII, and are ordered by their bytes. */
export interface Range {
  from: string;
  to: string;
}

export interface Size {
  records: number;
  bytes: number;
}

/**
 * An ordered map of keys to bytes for each class. It knows nothing of what the records mean.
 * Any method may fail with a `store-failed` refusal, and a write that fails may still have gone through.
 */
export interface Store {
  /** Creates a class with fencing token 0. If the code is taken, it writes nothing and returns false. */
  createClass(code: string, writes: readonly Write[]): Promise<boolean>;
  /** Deletes a class and all its records. It may use the store's reserve. */
  deleteClass(claim: Claim): Promise<void>;
  /** Counts the classes, leaving out the partitions that hold teachers' records. */
  countClasses(): Promise<number>;
  /** Finds the class that has a record with this key. It is only for keys under `link/`, which no two classes share. */
  classWithLink(key: string): Promise<string | undefined>;

  read(classCode: string, range: Range, options?: { limit?: number; reverse?: boolean }): Promise<Entry[]>;
  measure(classCode: string, range: Range): Promise<Size>;

  /**
   * Stores `writes` atomically. A write that leads to freeing space may use the reserve, and so works on a full disk.
   */
  write(claim: Claim, writes: readonly Write[], options?: { useReserve?: boolean }): Promise<void>;
  /** Deletes a range of any size, perhaps a part at a time, and returns the size deleted. It may use the reserve. */
  erase(claim: Claim, range: Range): Promise<Size>;

  /** Resolves if the store can be read and written just now. */
  check(): Promise<void>;
}

export const storeUnavailable = (): Refusal => new Refusal('store-failed', 'store.outOfTouch');

/** Thrown when another server has taken the class, or it has been deleted. */
export class LeaseLost extends Refusal {
  constructor() {
    super('unavailable', 'busy.moving');
  }
}
