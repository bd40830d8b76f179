import type { Clock } from './clock.ts';

const SLICE_MS = 5;
const MOST_JOBS = 1000;

/** Shares the thread among long jobs. However many there are, each turn of the event loop runs one slice of one job. */
export class TimeSlicer {
  private waiting = 0;
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(private readonly clock: Clock) {}

  /** True when no more jobs should be taken on. */
  get full(): boolean {
    return this.waiting >= MOST_JOBS;
  }

  /** Resolves when the caller may do one slice of work. */
  async turn(): Promise<void> {
    this.waiting++;
    this.lastTurn = this.lastTurn.then(() => this.clock.nextTurn());
    await this.lastTurn;
    this.waiting--;
  }

  /** Calls `step` until it returns false, or until one slice of time is used. */
  slice(step: () => boolean): { more: boolean; ms: number } {
    const start = this.clock.now();
    for (;;) {
      const more = step();
      const ms = this.clock.now() - start;
      if (!more || ms >= SLICE_MS) return { more, ms };
    }
  }
}
