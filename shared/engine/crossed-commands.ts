// Commands cross on their way to the server. These two sort out which of them still mean what their senders meant.

/** An epoch is a stretch of frames in which the room neither jumped in time nor changed its run. */
export class Epochs {
  private streak: { by: string | undefined; since: number } | undefined;

  constructor(public current: number) {}

  /** `by` has moved the room on to a new one. */
  advance(by: string | undefined): void {
    if (by === undefined || this.streak?.by !== by) this.streak = { by, since: this.current };
    this.current++;
  }

  /** A sender knows what their own earlier commands did, even before the frames arrive; anything else is stale. */
  isFresh(by: string | undefined, seen: number): boolean {
    const { current, streak } = this;
    return seen === current || (by !== undefined && streak?.by === by && seen >= streak.since && seen < current);
  }
}

const MOST_REMEMBERED = 200;

/** Each of one person's presses of Step aims one tick further, and the room goes as far as the furthest aim. */
export class StepPresses {
  private readonly aims = new Map<string | undefined, number>();

  /** Whether a press from tick `from` should move a room that stands at `tick`. Thirty at once make one step. */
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
