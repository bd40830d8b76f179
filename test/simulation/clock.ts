import { setImmediate } from 'node:timers/promises';

/** One line of time for everything in a simulation. Timers fire one at a time, in an order that the seed fixes. */
export class SimulatedTime {
  now = 0;
  /** Latest first. */
  timers = [];

  after(ms, action) {
    const timer = { due: this.now + ms, action };
    this.timers.splice(this.timers.findLastIndex(({ due }) => due > timer.due) + 1, 0, timer);
    return () => {
      timer.action = null;
    };
  }

  /** Lets `ms` pass, or less once `done` holds. */
  async pass(ms, done = () => false) {
    const end = this.now + ms;
    // Every promise that can settle without a timer has settled by the time that this resolves.
    await setImmediate();
    while (!done() && this.timers.at(-1)?.due <= end) {
      const { due, action } = this.timers.pop();
      if (!action) continue;
      this.now = Math.max(this.now, due);
      action();
      await setImmediate();
    }
    if (!done()) this.now = Math.max(this.now, end);
  }

  /** Lets time pass until a promise has settled. */
  async wait(promise) {
    let settled = false;
    const watched = promise.finally(() => {
      settled = true;
    });
    watched.catch(() => undefined);
    await this.pass(120_000, () => settled);
    if (!settled) throw new Error('Something never finished');
    return watched;
  }

  /** The clock of one process, whose timers stop when it dies. */
  clockOf(process) {
    const after = (ms, action) => this.after(ms, () => process.alive && action());
    return {
      now: () => this.now,
      date: () => 1_800_000_000_000 + this.now,
      after,
      nextTurn: () => new Promise((resume) => after(0, resume)),
    };
  }
}
