import type { Cancel, Clock } from './clock.ts';

/** The largest fraction of one core that a room's ticks may take. */
export const CPU_SHARE = 0.4;
/** The weight of the latest tick in the exponential moving average of their cost. */
const SMOOTHING = 0.2;

export interface Lateness {
  /** How long after its due time the tick came. `missed` is the number of ticks that were dropped before it. */
  lateMs: number;
  missed: number;
}

/** Ticks on a fixed grid of times, so that it does not drift. Ticks that it misses are dropped, never made up. */
export class TickTimer {
  private intervalMs: number | undefined;
  private lastDue = 0;
  private costMs = 0;
  private cancel: Cancel | undefined;
  private ticking = false;

  /** `onTick` never rejects, and resolves to the milliseconds of CPU that it used. */
  constructor(
    private readonly clock: Clock,
    private readonly onTick: (lateness: Lateness) => Promise<number>,
  ) {}

  /** True while ticks are spaced wider than asked, to keep within `CPU_SHARE`. */
  get slowed(): boolean {
    return this.intervalMs !== undefined && this.costMs / CPU_SHARE > this.intervalMs;
  }

  /** Starts, stops or changes pace. A new pace counts from the last tick. `firstMs` is the wait after a start. */
  set(intervalMs: number | undefined, firstMs?: number): void {
    if (intervalMs === this.intervalMs) return;
    const now = this.clock.now();
    if (intervalMs !== undefined) {
      // Play is answered with a first tick soon, however slow the pace.
      this.lastDue =
        this.intervalMs === undefined
          ? now - intervalMs + (firstMs ?? Math.min(intervalMs, 500))
          : Math.max(this.lastDue, now - intervalMs);
    }
    this.intervalMs = intervalMs;
    this.schedule();
  }

  private schedule(): void {
    this.cancel?.();
    if (this.intervalMs === undefined || this.ticking) return;
    const interval = Math.max(this.intervalMs, this.costMs / CPU_SHARE);
    const due = this.lastDue + interval;
    this.cancel = this.clock.after(Math.max(0, due - this.clock.now()), () => void this.tick(due, interval));
  }

  private async tick(due: number, interval: number): Promise<void> {
    const lateMs = Math.max(0, this.clock.now() - due);
    // After a tick more than half an interval late, the next on the grid would follow too closely.
    const missed = Math.round(lateMs / interval);
    this.lastDue = due + missed * interval;
    this.ticking = true;
    const costMs = await this.onTick({ lateMs, missed });
    // The cost is capped, so that one long pause of the whole process moves this room's average only a little.
    this.costMs += (Math.min(costMs, interval) - this.costMs) * SMOOTHING;
    this.ticking = false;
    this.schedule();
  }
}
