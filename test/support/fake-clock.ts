import { setImmediate } from 'node:timers/promises';

/** Time passes only when a test says so. */
export class FakeClock {
  time = 0;
  timers = new Set();

  now = () => this.time;
  date = () => 1_800_000_000_000 + this.time;
  nextTurn = () => setImmediate();

  after(ms, action) {
    const timer = { due: this.time + ms, action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Fires each timer that falls due, in order, letting what it started finish. */
  async advance(ms) {
    const end = this.time + ms;
    for (;;) {
      for (let turn = 0; turn < 6; turn++) await setImmediate();
      const [next] = [...this.timers].filter(({ due }) => due <= end + 1e-6).sort((a, b) => a.due - b.due);
      if (!next) break;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.due);
      next.action();
    }
    this.time = Math.max(this.time, end);
  }
}
