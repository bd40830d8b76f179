/** Sorts out presses that cross on the way to the server, within one epoch or across one person's own. */
export class Turns {
  private streak: { by: string | undefined; since: number } | undefined;
  private readonly aims = new Map<string | undefined, number>();

  /** `by` has moved the room on from epoch `left`. */
  moved(by: string | undefined, left: number): void {
    this.streak = { by, since: this.streak && by !== undefined && this.streak.by === by ? this.streak.since : left };
    this.aims.clear();
  }

  /** A sender knows what their own earlier commands did, even before the frames arrive; anything else is stale. */
  isCurrent(by: string | undefined, seen: number, epoch: number): boolean {
    return seen === epoch || (by !== undefined && this.streak?.by === by && seen >= this.streak.since && seen < epoch);
  }

  /**
   * Whether a press of Step from tick `from` should move a room that stands at `tick`. Each of one person's presses
   * aims one tick further, and the room goes as far as the furthest aim, so that thirty presses at once make one step.
   */
  countsAsStep(by: string | undefined, from: number, tick: number): boolean {
    const aim = Math.max(Math.min(from, tick), this.aims.get(by) ?? 0) + 1;
    this.aims.delete(by);
    this.aims.set(by, aim);
    if (this.aims.size > MOST_REMEMBERED) this.aims.delete(this.aims.keys().next().value);
    return aim > tick;
  }
}

const MOST_REMEMBERED = 200;
