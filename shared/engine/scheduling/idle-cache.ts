import type { Cancel, Clock } from './clock.ts';

interface Entry<T> {
  loading: Promise<T>;
  value?: T;
  holders: number;
  cancelEviction?: Cancel;
}

/** Caches values while they are held and for a grace period after. It never has two values for one key at once. */
export class IdleCache<T> {
  private readonly entries = new Map<string, Entry<T>>();
  private readonly closing = new Map<string, Promise<void>>();

  constructor(
    private readonly clock: Clock,
    private readonly graceMs: number,
    private readonly load: (key: string) => Promise<T>,
    private readonly close: (value: T) => Promise<void>,
  ) {}

  loaded(): T[] {
    return [...this.entries.values()].flatMap(({ value }) => value ?? []);
  }

  /** Returns a value only if it is already in memory, without loading it. */
  peek(key: string): T | undefined {
    return this.entries.get(key)?.value;
  }

  /** Loads a value if need be, and keeps it in memory at least until the returned function is called. */
  hold(key: string): Cancel {
    const entry = this.entries.get(key) ?? this.admit(key);
    entry.holders++;
    entry.cancelEviction?.();
    let released = false;
    return () => {
      if (released) return;
      released = true;
      if (--entry.holders > 0 || this.entries.get(key) !== entry) return;
      entry.cancelEviction = this.clock.after(this.graceMs, () => void this.evict(key));
    };
  }

  async use<Result>(key: string, job: (value: T) => Result | Promise<Result>): Promise<Result> {
    const { loading } = this.entries.get(key) ?? this.admit(key);
    const release = this.hold(key);
    try {
      return await job(await loading);
    } finally {
      release();
    }
  }

  /** Closes a value now, even if it is held. */
  evict(key: string): Promise<void> {
    const entry = this.entries.get(key);
    if (entry) {
      entry.cancelEviction?.();
      this.entries.delete(key);
      const closed = entry.loading
        .then(
          (value) => this.close(value),
          () => undefined,
        )
        .finally(() => this.closing.get(key) === closed && this.closing.delete(key));
      this.closing.set(key, closed);
    }
    return this.closing.get(key) ?? Promise.resolve();
  }

  async evictAll(): Promise<void> {
    await Promise.all([...this.entries.keys(), ...this.closing.keys()].map((key) => this.evict(key)));
  }

  private admit(key: string): Entry<T> {
    const entry: Entry<T> = {
      holders: 0,
      loading: Promise.resolve(this.closing.get(key)).then(() => this.load(key)),
    };
    this.entries.set(key, entry);
    entry.loading.then(
      (value) => Object.assign(entry, { value }),
      () => this.entries.get(key) === entry && this.entries.delete(key),
    );
    return entry;
  }
}
