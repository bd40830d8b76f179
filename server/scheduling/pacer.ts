import { setImmediate } from 'node:timers';

const SLICE_MS = 5;
const MOST_JOBS = 1000;

/** Shares the event loop among long jobs. However many there are, each turn of the loop runs one slice of one. */
export class Pacer {
  private readonly waiting: (() => void)[] = [];

  /** True when no more jobs should be taken on. */
  get full(): boolean {
    return this.waiting.length >= MOST_JOBS;
  }

  /** Calls `step` until it returns false, or until one slice of time is used. */
  async slice(step: () => boolean): Promise<{ more: boolean; ms: number }> {
    await new Promise<void>((resume) => {
      if (this.waiting.push(resume) === 1) setImmediate(() => this.wake());
    });
    const start = performance.now();
    for (;;) {
      const more = step();
      const ms = performance.now() - start;
      if (!more || ms >= SLICE_MS) return { more, ms };
    }
  }

  /** Slices until `step` is done. Returns false if its own slices use up `budgetMs` first. */
  async finish(step: () => boolean, budgetMs = Number.POSITIVE_INFINITY): Promise<boolean> {
    for (let spent = 0; spent < budgetMs; ) {
      const { more, ms } = await this.slice(step);
      if (!more) return true;
      spent += ms;
    }
    return false;
  }

  private wake(): void {
    this.waiting.shift()?.();
    if (this.waiting.length > 0) setImmediate(() => this.wake());
  }
}
