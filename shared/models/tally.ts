import { item } from '../item.ts';
import type { BitReader, BitWriter } from './bits.ts';

/** How often each of a model's events has happened: in the latest tick, and in the whole run. */
export class Tally {
  latest: readonly number[];
  total: readonly number[];

  constructor(events: number) {
    this.latest = this.total = new Array<number>(events).fill(0);
  }

  /** Adds a tick's event counts. Any that are missing from the end of the list count as 0. */
  add(events: readonly number[]): void {
    const latest = this.total.map((_, event) => events[event] ?? 0);
    this.latest = latest;
    this.total = this.total.map((sum, event) => sum + (latest[event] as number));
  }

  /** Adds events that happened between ticks, which count towards the latest tick. */
  amend(more: readonly number[]): void {
    const before = this.latest;
    this.add(more);
    this.latest = before.map((count, event) => count + item(more, event));
  }

  /** Writes the events from `from` up to, but not including, `to`. */
  write(writer: BitWriter, from = 0, to = this.total.length): void {
    for (const count of [...this.latest.slice(from, to), ...this.total.slice(from, to)]) writer.writeVarint(count);
  }

  read(reader: BitReader, from = 0, to = this.total.length): void {
    const readOne = (count: number, event: number): number =>
      event >= from && event < to ? reader.readVarint() : count;
    this.latest = this.latest.map(readOne);
    this.total = this.total.map(readOne);
  }
}
