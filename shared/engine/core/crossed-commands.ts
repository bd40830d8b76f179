// Commands cross on their way to the server. These two sort out which of them still mean what their senders meant.

/** An epoch is a stretch of frames in which the room neither jumped in time nor changed its run. */
export class Epochs {
  private streak: { by: string | undefined; since: number } | undefined;

  /** The earliest whose screens show the same moment as the present one's. */
  private earliest: number;

  constructor(public current: number) {
    this.earliest = current;
  }

  /** An edit in the past has begun a new run. It is the same board at the same tick, so no command becomes stale. */
  branch(): void {
    this.current++;
  }

  /** `by` has moved the room on to a new one. */
  advance(by: string | undefined): void {
    if (by === undefined || this.streak?.by !== by) this.streak = { by, since: this.earliest };
    this.earliest = ++this.current;
  }

  /** A sender knows what their own earlier commands did, even before the frames arrive; anything else is stale. */
  isFresh(by: string | undefined, seen: number): boolean {
    const { current, streak } = this;
    return seen <= current && seen >= (by !== undefined && streak?.by === by ? streak.since : this.earliest);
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
