// Tracks who plays which animal. This is part of a world's state, so it rewinds, forks and replays with the rest.

import type { BitReader, BitWriter } from './bits.ts';
import type { Offset } from './scene.ts';
import { type Adoption, type Steering, wayOf } from './steering.ts';

/** A life's `fate` is one of these, or else the event of the tally that ended it. */
export const [ALIVE, LET_GO, TAKEN_OFF] = [-1, -2, -3];

const YOUNG_REMEMBERED = 8;

/** In a keyframe, a round's kind is 0 if roles are chosen, 1 if they are dealt, or this. */
const HUNT = 2;

/** At most this many of the best-fed animals are ranked by danger. */
const SHORTLIST = 60;
/** An enemy counts once for each of these distances that it is within, so a near one counts for more. */
const DANGER_REACHES = [2, 4, 6];

/** One player's time as one animal. */
export interface Life {
  who: string;
  /** Which of that player's lives this is, counted from 1. */
  number: number;
  animal: number;
  species: number;
  ticks: number;
  meals: number;
  born: number;
  /** The ids of the animal's latest young. */
  young: number[];
  fate: number;
  /** The direction that the player chose. It is set only during a step. */
  way?: Offset;
}

export interface Round {
  species: number[];
  dealt: boolean;
  /** Set if the players hunt the species. An adoption is then a catch, and a life counts one player's catches as `meals`. */
  hunt?: true;
  /** `ticks` is the round's length, and `elapsed` is the number of ticks since it was opened. */
  ticks: number;
  elapsed: number;
}

export interface Playable {
  readonly id: number;
  readonly kind: { species: number };
  life: Life | undefined;
}

export interface Vitals {
  square: number;
  /** The resource that runs out, if there is one. For hunger and age, `value` is the number of ticks left. */
  gauge?: { what: 'energy' | 'hunger' | 'age'; value: number; most: number };
  /** A rule of its species that would otherwise look like a fault in the steering. */
  note?: string;
  /** `ways` are the directions that its species can ever take, and `open` those free now. Staying put is (0, 0). */
  ways: readonly Offset[];
  open: readonly Offset[];
}

/** The questions that `Players` can ask of a world about its animals. */
export interface PlayableWorld<Animal> {
  living(): readonly Animal[];
  vitalsOf(animal: Animal): Vitals;
  /** Returns only the gauge, which is quick enough to ask of every animal on a board. */
  gaugeOf(animal: Animal): Vitals['gauge'];
  /** Counts the animal's predators within `reach` king's moves. */
  enemiesNear(animal: Animal, reach: number): number;
  /** Present in a world in which people can hunt. */
  hunt?: {
    begin(): void;
    /** Kills an animal that a player has caught. */
    take(animal: Animal): void;
    end(): void;
    /** Wraps a change that is made between two ticks. */
    edit(change: () => void): void;
  };
}

export class Players<Animal extends Playable = Playable> {
  round: Round | undefined;
  /** Each player's latest life, indexed by player number. */
  lives: Life[] = [];
  /** The steering that the latest step was given. */
  steering: Steering | undefined;

  constructor(private readonly world: PlayableWorld<Animal>) {}

  /** The stage of play. It is `free` where players have animals but there is no round, and so no time limit. */
  get stage(): 'none' | 'free' | 'waiting' | 'on' | 'over' {
    const { round } = this;
    if (!round) return this.lives.length > 0 ? 'free' : 'none';
    return round.elapsed === 0 ? 'waiting' : round.elapsed < round.ticks ? 'on' : 'over';
  }

  get justOver(): boolean {
    return this.round !== undefined && this.round.elapsed === this.round.ticks;
  }

  /** Whether an animal is alive, and of a species that is open in the round. */
  isPrey(id: number): boolean {
    return this.world.living().some((one) => one.id === id && this.round?.species.includes(one.kind.species));
  }

  lifeOf(who: string): Life | undefined {
    return this.lives.find((life) => life.who === who);
  }

  /** Returns the vitals of a life's animal, or undefined if it is no longer being played. */
  vitalsOf(life: Life): Vitals | undefined {
    const animal = life.fate === ALIVE && this.world.living().find((one) => one.life === life);
    return animal ? this.world.vitalsOf(animal) : undefined;
  }

  /** Returns the gauge of each animal that is being played, from one pass over the board. */
  gauges(): Map<Life, Vitals['gauge']> {
    const { world } = this;
    const gauges = new Map<Life, Vitals['gauge']>();
    for (const animal of world.living())
      if (animal.life?.fate === ALIVE) gauges.set(animal.life, world.gaugeOf(animal));
    return gauges;
  }

  /** Returns the ids of a species' unplayed animals, best first. The best are well fed and far from danger. */
  unplayed(species: number): number[] {
    const { world } = this;
    const byFood = world
      .living()
      .filter(({ kind, life }) => kind.species === species && !life)
      .map((animal) => ({ animal, fed: world.gaugeOf(animal)?.value ?? 0 }))
      // Ties are broken by a hash of the id, so that equally fed animals come from all over the board.
      .sort((a, b) => b.fed - a.fed || ((a.animal.id * 7919) % 1009) - ((b.animal.id * 7919) % 1009))
      .map(({ animal }) => animal);
    const wellFed = byFood
      .splice(0, Math.min(SHORTLIST, Math.ceil(byFood.length / 2)))
      .map((animal) => ({
        animal,
        danger: DANGER_REACHES.reduce((sum, reach) => sum + world.enemiesNear(animal, reach), 0),
      }))
      .sort((a, b) => a.danger - b.danger);
    return [...wellFed.map(({ animal }) => animal), ...byFood].map(({ id }) => id);
  }

  /** Opens a round, with nobody in it yet. */
  open(round: Omit<Round, 'elapsed'> | undefined): void {
    this.releaseAll();
    this.lives = [];
    this.round = round && { ...round, elapsed: 0 };
    if (round?.hunt) this.world.hunt?.begin();
  }

  /** Works like `adopt`, between two ticks. A catch then changes the board, as paint does. */
  adoptBetweenTicks(adoptions: readonly Adoption[]): void {
    if (this.round?.hunt) this.world.hunt?.edit(() => this.adopt(adoptions));
    else this.adopt(adoptions);
  }

  /** Ends a round that is under way, and keeps its lives. At any other stage, it clears the round and the lives. */
  close(): void {
    if (this.round && this.stage === 'on') {
      this.round.ticks = this.round.elapsed;
      this.finishRound();
    } else this.open(undefined);
  }

  /** Gives players animals. An undone change may have left a chosen animal off the board, so its player gets none. */
  adopt(adoptions: readonly Adoption[]): void {
    if (this.stage === 'over' && adoptions.length > 0) this.open(undefined);
    if (adoptions.length === 0) return;
    if (this.round?.hunt) {
      this.catchAll(this.round, adoptions);
      return;
    }
    const wanted = new Set(adoptions.map(([, id]) => id));
    const involved = this.world.living().filter(({ id, life }) => life || wanted.has(id));
    for (const [player, id, newcomer] of adoptions) {
      const last = this.lives[player];
      const who = newcomer ?? last?.who;
      const animal = involved.find((one) => one.id === id && !one.life);
      if (who === undefined || player > this.lives.length) continue;
      const left = last && involved.find(({ life }) => life === last);
      if (left) left.life = undefined;
      if (last?.fate === ALIVE) last.fate = LET_GO;
      if (!animal && last?.who === who) continue;
      const number = last?.who === who ? last.number + Math.sign(last.ticks) : 1;
      const [species, fate] = animal ? [animal.kind.species, ALIVE] : [0, LET_GO];
      this.lives[player] = { who, number, animal: id, species, ticks: 0, meals: 0, born: 0, young: [], fate };
      if (animal) animal.life = this.lives[player];
    }
  }

  beginStep(steering: Steering | undefined): void {
    this.steering = steering;
    this.adopt(steering?.adopt ?? []);
    if (this.stage === 'over') return;
    this.lives.forEach((life, player) => {
      if (life.fate !== ALIVE) return;
      life.ticks++;
      life.way = wayOf(steering?.moves[player]);
    });
  }

  endStep(): void {
    for (const life of this.lives) life.way = undefined;
    if (this.round) this.round.elapsed++;
    if (this.justOver) this.finishRound();
  }

  /** Writes the players near the end of a keyframe. If nobody has played it writes nothing, unless more `follows`. */
  write(writer: BitWriter, follows = false): void {
    const { round } = this;
    const played = this.stage !== 'none';
    if (played || follows) writer.bits(Number(played), 1);
    if (!played) return;
    writer.list(round ? [round] : [], ({ species, dealt, hunt, ticks, elapsed }) => {
      writer.writeVarints(species);
      for (const value of [hunt ? HUNT : Number(dealt), ticks, elapsed]) writer.writeVarint(value);
    });
    writer.list(this.lives, ({ who, number, animal, species, ticks, meals, born, fate, young }) => {
      writer.text(who);
      for (const value of [number, animal, species, ticks, meals, born, fate - TAKEN_OFF]) writer.writeVarint(value);
      writer.writeVarints(young);
    });
  }

  read(reader: BitReader): void {
    if (!reader.readOptionalFlag()) return;
    const varint = (): number => reader.readVarint();
    [this.round] = reader.list((): Round => {
      const [species, kind] = [reader.list(varint), varint()];
      return { species, dealt: kind === 1, ...(kind === HUNT && { hunt: true }), ticks: varint(), elapsed: varint() };
    });
    this.lives = reader.list(() => ({
      who: reader.text(),
      number: varint(),
      animal: varint(),
      species: varint(),
      ticks: varint(),
      meals: varint(),
      born: varint(),
      fate: varint() + TAKEN_OFF,
      young: reader.list(varint),
    }));
    if (this.stage === 'over') return;
    const played = new Map(this.lives.filter(({ fate }) => fate === ALIVE).map((life) => [life.animal, life]));
    for (const animal of this.world.living()) animal.life = played.get(animal.id);
  }

  /** A hunter's life has no animal. Its `ticks` is the tick of the round at which they last caught one. */
  private catchAll({ species, elapsed }: Round, catches: readonly Adoption[]): void {
    const wanted = new Set(catches.map(([, id]) => id));
    const prey = new Map(
      this.world
        .living()
        .filter(({ id, kind }) => wanted.has(id) && species.includes(kind.species))
        .map((one) => [one.id, one]),
    );
    for (const [player, id, newcomer] of catches) {
      const [last, animal] = [this.lives[player], prey.get(id)];
      const who = newcomer ?? last?.who;
      if (who === undefined || player > this.lives.length) continue;
      const meals = (last?.who === who ? last.meals : 0) + Number(prey.delete(id));
      this.lives[player] = {
        who,
        number: 1,
        animal: 0,
        species: 0,
        ticks: elapsed,
        meals,
        born: 0,
        young: [],
        fate: LET_GO,
      };
      if (animal) this.world.hunt?.take(animal);
    }
  }

  private finishRound(): void {
    this.releaseAll();
    if (this.round?.hunt) this.world.hunt?.end();
  }

  private releaseAll(): void {
    for (const animal of this.world.living()) animal.life = undefined;
  }
}

export const hasDied = ({ fate }: Pick<Life, 'fate'>): boolean => fate !== ALIVE && fate !== LET_GO;

export function noteYoung(life: Life, id: number): void {
  life.born++;
  life.young = [...life.young, id].slice(-YOUNG_REMEMBERED);
}
