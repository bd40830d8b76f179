import { item } from '../../item.ts';
import type { BitReader, BitWriter } from '../bits.ts';
import type { EnergyAccount } from '../scene.ts';
import { ENERGY_UNIT } from './kinds.ts';

/**
 * The entries of an account. For each species, BROUGHT + TAKEN_IN = SPENT + PASSED_ON + LOST + what it holds now. In a
 * version 1 web a meal can give more than the prey held, and that part of TAKEN_IN is also noted as FROM_BODIES.
 */
export const [BROUGHT, TAKEN_IN, SPENT, PASSED_ON, LOST, FROM_BODIES] = [0, 1, 2, 3, 4, 5];
const ENTRIES = 6;

/** Each tick counts this much less in the running average than the one after it. */
const FADING = 1 / 20;
const ONE_TICK = 65_536;

/** The energy accounts, which record where each species' energy has come from and gone. */
export class Ledger {
  /** The energy that has been booked since the last call of `close`. */
  private readonly open: Float64Array;
  private readonly total: Float64Array;
  private readonly lately: Float64Array;
  /** The number of ticks that `lately` sums, faded in the same way, so that its average is right from the start. */
  private weight = 0;

  constructor(species: number) {
    this.open = new Float64Array(species * ENTRIES);
    this.total = this.open.slice();
    this.lately = this.open.slice();
  }

  add(species: number, entry: number, energy: number): void {
    (this.open[species * ENTRIES + entry] as number) += energy;
  }

  /** Adds the open entries to the totals and the running average. After a tick, it also fades that average. */
  close(after: 'tick' | 'edit'): void {
    const { open, total, lately } = this;
    for (let at = 0; at < open.length; at++) {
      const before = lately[at] as number;
      (total[at] as number) += open[at] as number;
      lately[at] = before - (after === 'tick' ? Math.ceil(before * FADING) : 0) + (open[at] as number);
    }
    open.fill(0);
    if (after === 'tick') this.weight += ONE_TICK - Math.ceil(this.weight * FADING);
  }

  accountOf(species: number, span: 'total' | 'lately'): EnergyAccount {
    const scale = (span === 'total' ? 1 : ONE_TICK / Math.max(ONE_TICK, this.weight)) / ENERGY_UNIT;
    const of = (entry: number): number => item(this[span], species * ENTRIES + entry) * scale;
    return {
      brought: of(BROUGHT),
      takenIn: of(TAKEN_IN),
      fromBodies: of(FROM_BODIES),
      spent: of(SPENT),
      passedOn: of(PASSED_ON),
      lost: of(LOST),
    };
  }

  write(writer: BitWriter): void {
    for (const energy of [...this.total, ...this.lately, this.weight]) writer.writeVarint(energy);
  }

  /** Replaces every account, including whatever was added while the board was being restored. */
  read(reader: BitReader): void {
    this.open.fill(0);
    for (const entries of [this.total, this.lately]) entries.set(entries.map(() => reader.readVarint()));
    this.weight = reader.readVarint();
  }
}
