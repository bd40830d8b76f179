/** The longest loop that is looked for. */
const LONGEST_PERIOD = 512;

function same(a: Uint8Array, b: Uint8Array): boolean {
  for (let square = 0; square < a.length; square++) if (a[square] !== b[square]) return false;
  return true;
}

/** Holds the present board and the two before it, and does cycle detection on the run. */
export class CycleDetector {
  /** The length of the cycle in ticks, once the board has repeated. */
  period: number | undefined;
  previous: Uint8Array;
  private older: Uint8Array;
  private steps = 0;
  private readonly landmark: Uint8Array;
  /** The step at which `landmark` was saved, or 0 while there is no landmark. */
  private landmarkStep = 0;

  constructor(public present: Uint8Array) {
    this.previous = new Uint8Array(present.length);
    this.older = new Uint8Array(present.length);
    this.landmark = new Uint8Array(present.length);
  }

  /** Makes room for the next board: `present` becomes `previous`, and is to be filled in. */
  rotate(): void {
    const spare = this.older;
    this.older = this.previous;
    this.previous = this.present;
    this.present = spare;
  }

  /** Looks for a cycle. Periods 1 and 2 are seen at once, and longer ones by Brent's algorithm, using `landmark`. */
  compare(): void {
    this.steps++;
    if (this.period) return;
    if (same(this.present, this.previous)) this.period = 1;
    else if (this.steps >= 2 && same(this.present, this.older)) this.period = 2;
    else if (this.landmarkStep > 0 && same(this.present, this.landmark)) this.period = this.steps - this.landmarkStep;
    else if (this.steps - this.landmarkStep >= Math.min(this.landmarkStep, LONGEST_PERIOD)) {
      this.landmark.set(this.present);
      this.landmarkStep = this.steps;
    }
  }

  /** Restarts cycle detection, since after a change the earlier boards say nothing about the future. */
  forget(): void {
    this.period = undefined;
    this.steps = this.landmarkStep = 0;
  }
}
