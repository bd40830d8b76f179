import { setImmediate } from 'node:timers';

const SLICE_MS = 5;

/** Shares the event loop among long jobs. However many there are, each turn of the loop runs one slice of one. */
export class Pacer {
  private readonly waiting: (() => void)[] = [];

  /** Calls `step` until it returns false, or until one slice of time is used; says whether there is more to do. */
  async slice(step: () => boolean): Promise<boolean> {
    await new Promise<void>((resume) => {
      if (this.waiting.push(resume) === 1) setImmediate(() => this.wake());
    });
    const end = performance.now() + SLICE_MS;
    while (step()) if (performance.now() >= end) return true;
    return false;
  }

  async finish(step: () => boolean): Promise<void> {
    while (await this.slice(step));
  }

  private wake(): void {
    this.waiting.shift()?.();
    if (this.waiting.length > 0) setImmediate(() => this.wake());
  }
}
