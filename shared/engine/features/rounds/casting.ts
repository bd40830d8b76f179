import { item } from '../../../item.ts';
import type { Model } from '../../../models/model.ts';
import { ALIVE, type Life, type Players } from '../../../models/players.ts';
import { pluralTerm } from '../../../models/terms.ts';
import { Refusal } from '../../../refusal.ts';
import { anyOf } from '../../../text/message.ts';

/** Finds a player an animal that nobody plays or has `claimed`, or refuses. Species are given by their index. */
export class Casting {
  constructor(
    private readonly model: Model,
    private readonly counts: readonly number[],
    private readonly players: Players,
    private readonly claimed: readonly number[],
  ) {}

  heirOf(last: Life | undefined): number {
    const heir = last && this.free(last.species).find((id) => last.young.includes(id));
    if (!heir) throw new Refusal('not-found', 'play.noYoung');
    return heir;
  }

  give(species: number, open: readonly number[]): number {
    if (!open.includes(species)) throw new Refusal('locked', 'play.notOpen', { species: this.named(open) });
    return this.deal([species]);
  }

  /**
   * Deals an animal. Each species gets players in proportion to the square root of its count, so that prey get more and
   * a rare hunter still gets some.
   */
  deal(open: readonly number[]): number {
    const need = (species: number): number =>
      Math.sqrt(item(this.counts, species)) /
      (0.5 + this.players.lives.filter((life) => life.species === species && life.fate === ALIVE).length);
    const choices = [...open].sort((a, b) => need(b) - need(a));
    for (const species of choices) {
      const [animal] = this.free(species);
      if (animal) return animal;
    }
    throw new Refusal('not-found', 'play.noneFree', { species: this.named(choices) });
  }

  private free(species: number): number[] {
    return this.players.unplayed(species).filter((id) => !this.claimed.includes(id));
  }

  private named(species: readonly number[]): ReturnType<typeof anyOf> {
    return anyOf(species.map((one) => pluralTerm(item(this.model.species, one))));
  }
}
