// Commands from different screens can cross on their way to the server. `Epochs` and `StepPresses` decide which of them
// still mean what their senders meant.

/** An epoch is a stretch of frames in which the room neither jumped in time nor changed its run. */
export class Epochs {
  private streak: { by: string | undefined; since: number } | undefined;

  /** The earliest epoch that shows the same moment as the current one, so that its commands are not stale. */
  private earliest: number;

  constructor(public current: number) {
    this.earliest = current;
  }

  /** Starts an epoch for an edit in the past. The new run has the same board and tick, so no command becomes stale. */
  branch(): void {
    this.current++;
  }

  /** Starts an epoch because the participant `by` has moved the room to another tick or run. */
  advance(by: string | undefined): void {
    if (by === undefined || this.streak?.by !== by) this.streak = { by, since: this.earliest };
    this.earliest = ++this.current;
  }

  /**
   * Returns whether a command sent in epoch `seen` is still valid. A sender's own jumps do not make it stale, since
   * they know what those did even before the frames arrive.
   */
  isFresh(by: string | undefined, seen: number): boolean {
    const { current, streak } = this;
    return seen <= current && seen >= (by !== undefined && streak?.by === by ? streak.since : this.earliest);
  }
}

const MOST_REMEMBERED = 200;

/**
 * Merges presses of Step. Each of one person's presses aims one tick further, and the room goes to the furthest aim.
 */
export class StepPresses {
  private readonly aims = new Map<string | undefined, number>();

  /** Returns whether a press sent at tick `from` should step a room at `tick`. Thirty people at once make one step. */
  counts(by: string | undefined, from: number, tick: number): boolean {
    const aim = Math.max(Math.min(from, tick), this.aims.get(by) ?? 0) + 1;
    this.aims.delete(by);
    this.aims.set(by, aim);
    if (this.aims.size > MOST_REMEMBERED) this.aims.delete(this.aims.keys().next().value);
    return aim > tick;
  }

  clear(): void {
    this.aims.clear();
  }
}
