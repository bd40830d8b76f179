import { item } from '../item.ts';
import type { BitReader, BitWriter } from './bits.ts';

/** How often each of a model's events has happened: in the latest tick, and in the whole run. */
export class Tally {
  latest: readonly number[];
  total: readonly number[];

  constructor(events: number) {
    this.latest = this.total = new Array<number>(events).fill(0);
  }

  add(latest: readonly number[]): void {
    this.latest = latest;
    this.total = this.total.map((sum, event) => sum + (latest[event] as number));
  }

  /** Adds what was done between ticks, which counts towards the latest. */
  amend(more: readonly number[]): void {
    const before = this.latest;
    this.add(more);
    this.latest = before.map((count, event) => count + item(more, event));
  }

  write(writer: BitWriter): void {
    for (const count of [...this.latest, ...this.total]) writer.whole(count);
  }

  read(reader: BitReader): void {
    this.latest = this.latest.map(() => reader.whole());
    this.total = this.total.map(() => reader.whole());
  }
}
