import type { BitReader, BitWriter } from '../bits.ts';
import { BARS, CHANGE_PARTS, type ChangePart, MEAN_UNIT, type TraitReport } from '../genes.ts';
import { FULL } from './inheritance.ts';

const barOf = (value: number): number => Math.round((value * (BARS - 1)) / FULL);

const noBars = (): number[] => new Array<number>(BARS).fill(0);

/**
 * Keeps count of one gene in its population, and of what has moved its mean. Each birth and death books the change that it
 * makes to the mean, so the parts always add up to the whole change. This is the Price equation, one event at a time.
 */
export class GenePool {
  count = 0;
  /** The number of copies that are the second allele. */
  secondCopies = 0;
  mean = 0;
  /** The place of the dominant allele. A mutation that brings in an allele can set it. */
  dominant: number | undefined;
  /** The number of young who are still to get a mutation, and the place of the allele that it gives. */
  due = { young: 0, allele: 0 };
  private sum = 0;
  private bars = noBars();
  private barsAtStart = noBars();
  private meanAtStart = 0;
  private caught = noBars();
  private missed = noBars();
  /** How far each cause has moved the mean, in the order of `CHANGE_PARTS`. */
  private parts = new Float64Array(CHANGE_PARTS.length);

  constructor(dominant: number | undefined) {
    this.dominant = dominant;
  }

  /** Counts an animal in, or with a `sign` of -1 out, and books the change to `part`. */
  change(sign: 1 | -1, value: number, secondCopies: number, part: ChangePart): void {
    this.count += sign;
    this.sum += sign * value;
    this.secondCopies += sign * secondCopies;
    (this.bars[barOf(value)] as number) += sign;
    if (this.count > 0) this.moveMean(this.sum, this.count, part);
  }

  /** Counts a young in. Its parents' mean value shows who bred, and the rest is how it differs from them. */
  addYoung(value: number, secondCopies: number, parentsMean: number): void {
    this.moveMean(this.sum + parentsMean, this.count + 1, 'bred');
    this.change(1, value, secondCopies, 'variation');
  }

  /** Takes the population as it stands for the start of the run. */
  begin(): void {
    [this.barsAtStart, this.meanAtStart] = [[...this.bars], this.mean];
    this.parts.fill(0);
  }

  beginHunt(): void {
    [this.caught, this.missed] = [noBars(), noBars()];
  }

  noteCaught(value: number): void {
    (this.caught[barOf(value)] as number)++;
  }

  endHunt(): void {
    this.missed = [...this.bars];
  }

  report(): TraitReport {
    const { mean, meanAtStart, dominant, secondCopies, barsAtStart, missed } = this;
    const copies = [2 * this.count - secondCopies, secondCopies] as const;
    return {
      bars: [...this.bars],
      barsAtStart,
      mean,
      meanAtStart,
      parts: Object.fromEntries(CHANGE_PARTS.map((part, at) => [part, this.parts[at]])) as TraitReport['parts'],
      copies,
      dominant,
      mutationsDue: this.due.young,
      caught: [...this.caught],
      missed,
    };
  }

  /** Writes what cannot be counted again from the living. */
  write(writer: BitWriter): void {
    const signed = [...this.parts].map((value) => 2 * Math.abs(value) + Number(value < 0));
    const numbers = [(this.dominant ?? -1) + 1, this.due.young, this.due.allele, this.mean, this.meanAtStart];
    for (const list of [numbers, signed, this.barsAtStart, this.caught, this.missed]) writer.writeVarints(list);
  }

  /** Reads what `write` wrote. It returns a function to call once the living have been counted in again. */
  read(reader: BitReader): () => void {
    const list = (): number[] => reader.list(() => reader.readVarint());
    const [[dominant = 0, young = 0, allele = 0, mean = 0, meanAtStart = 0], signed] = [list(), list()];
    [this.barsAtStart, this.caught, this.missed] = [list(), list(), list()];
    Object.assign(this, { dominant: dominant > 0 ? dominant - 1 : undefined, due: { young, allele }, meanAtStart });
    return () => {
      this.mean = mean;
      this.parts.set(signed.map((value) => Math.floor(value / 2) * (value % 2 ? -1 : 1)));
    };
  }

  private moveMean(sum: number, count: number, part: ChangePart): void {
    const mean = Math.round((sum * (MEAN_UNIT / 100)) / count);
    (this.parts[CHANGE_PARTS.indexOf(part)] as number) += mean - this.mean;
    this.mean = mean;
  }
}
