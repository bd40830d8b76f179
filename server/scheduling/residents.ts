import type { Cancel, Clock } from './clock.ts';

export interface Held<T> {
  value: T;
  release(): void;
}

interface Resident<T> {
  loading: Promise<T>;
  value?: T;
  holders: number;
  cancelEviction?: Cancel;
}

/** Keeps things in memory while they are held and for a grace after, and never two of the same key at once. */
export class Residents<T extends { close(): Promise<void> }> {
  private readonly residents = new Map<string, Resident<T>>();
  private readonly closing = new Map<string, Promise<void>>();

  constructor(
    private readonly clock: Clock,
    private readonly graceMs: number,
    private readonly load: (key: string) => Promise<T>,
  ) {}

  loaded(): T[] {
    return [...this.residents.values()].flatMap(({ value }) => value ?? []);
  }

  async hold(key: string): Promise<Held<T>> {
    const resident = this.residents.get(key) ?? this.admit(key);
    resident.holders++;
    resident.cancelEviction?.();
    let released = false;
    const release = (): void => {
      if (released) return;
      released = true;
      if (--resident.holders > 0 || this.residents.get(key) !== resident) return;
      resident.cancelEviction = this.clock.after(this.graceMs, () => void this.evict(key));
    };
    return { value: await resident.loading, release };
  }

  async use<Result>(key: string, job: (value: T) => Result | Promise<Result>): Promise<Result> {
    const { value, release } = await this.hold(key);
    try {
      return await job(value);
    } finally {
      release();
    }
  }

  /** Closes it now, held or not. */
  evict(key: string): Promise<void> {
    const resident = this.residents.get(key);
    if (resident) {
      resident.cancelEviction?.();
      this.residents.delete(key);
      const closed = resident.loading
        .then(
          (value) => value.close(),
          () => undefined,
        )
        .finally(() => this.closing.get(key) === closed && this.closing.delete(key));
      this.closing.set(key, closed);
    }
    return this.closing.get(key) ?? Promise.resolve();
  }

  async evictAll(): Promise<void> {
    await Promise.all([...this.residents.keys(), ...this.closing.keys()].map((key) => this.evict(key)));
  }

  private admit(key: string): Resident<T> {
    const resident: Resident<T> = {
      holders: 0,
      loading: Promise.resolve(this.closing.get(key)).then(() => this.load(key)),
    };
    this.residents.set(key, resident);
    resident.loading.then(
      (value) => Object.assign(resident, { value }),
      () => this.residents.get(key) === resident && this.residents.delete(key),
    );
    return resident;
  }
}
