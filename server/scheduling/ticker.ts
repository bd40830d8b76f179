import type { Cancel, Clock } from './clock.ts';

/** The most of one core that a room's ticks may take. */
export const CPU_SHARE = 0.4;
/** How much one beat counts in the running average of their cost. */
const SMOOTHING = 0.2;

export interface Beat {
  /** How long after its time it came, and how many beats were dropped before it. */
  lateMs: number;
  missed: number;
}

/** Beats on a fixed grid of times, so that it does not drift. Beats that it misses are dropped, never made up. */
export class Ticker {
  private intervalMs: number | undefined;
  private lastDue = 0;
  private costMs = 0;
  private cancel: Cancel | undefined;
  private beating = false;

  /** `onBeat` never rejects, and resolves to the milliseconds of CPU that it used. */
  constructor(
    private readonly clock: Clock,
    private readonly onBeat: (beat: Beat) => Promise<number>,
  ) {}

  /** True while beats are spaced wider than asked, to keep within the share. */
  get slowed(): boolean {
    return this.intervalMs !== undefined && this.costMs / CPU_SHARE > this.intervalMs;
  }

  /** Starts, stops, or changes pace. A change of pace counts from the last beat. */
  set(intervalMs: number | undefined): void {
    if (intervalMs === this.intervalMs) return;
    const now = this.clock.now();
    if (intervalMs !== undefined) {
      // Play is answered with a first beat soon, however slow the pace.
      this.lastDue =
        this.intervalMs === undefined
          ? now - intervalMs + Math.min(intervalMs, 500)
          : Math.max(this.lastDue, now - intervalMs);
    }
    this.intervalMs = intervalMs;
    this.schedule();
  }

  private schedule(): void {
    this.cancel?.();
    if (this.intervalMs === undefined || this.beating) return;
    const interval = Math.max(this.intervalMs, this.costMs / CPU_SHARE);
    const due = this.lastDue + interval;
    this.cancel = this.clock.after(Math.max(0, due - this.clock.now()), () => void this.beat(due, interval));
  }

  private async beat(due: number, interval: number): Promise<void> {
    const lateMs = Math.max(0, this.clock.now() - due);
    // After a beat more than half an interval late, the next on the grid would follow too closely.
    const missed = Math.round(lateMs / interval);
    this.lastDue = due + missed * interval;
    this.beating = true;
    const costMs = await this.onBeat({ lateMs, missed });
    // One long pause of the whole process is not this room's doing, so it moves the average only a little.
    this.costMs += (Math.min(costMs, interval) - this.costMs) * SMOOTHING;
    this.beating = false;
    this.schedule();
  }
}
