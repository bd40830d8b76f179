import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { BitReader, BitWriter } from './bits.ts';

export const MAX_SEED = 2 ** 32 - 1;

/** The only source of chance in a model. Saved runs replay through it, so its output must never change. */
export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  static seeded(seed: number): Random {
    const generator = xoroshiro128plus(seed);
    // Neighbouring seeds start out alike, and a jump makes their sequences differ.
    generator.jump();
    return new Random(generator);
  }

  static read(reader: BitReader): Random {
    const state = Array.from({ length: 4 }, () => reader.bits(16) | (reader.bits(16) << 16));
    return new Random(xoroshiro128plusFromState(state));
  }

  write(writer: BitWriter): void {
    for (const word of this.generator.getState()) {
      writer.bits(word & 0xffff, 16);
      writer.bits(word >>> 16, 16);
    }
  }

  /** Returns a whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return Math.floor(((this.generator.next() >>> 0) / 2 ** 32) * limit);
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices.length < 2 ? choices[0] : choices[this.below(choices.length)];
  }

  shuffle<T>(list: T[]): T[] {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = list[last] as T;
      list[last] = list[other] as T;
      list[other] = held;
    }
    return list;
  }
}
