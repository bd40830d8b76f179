import { ALIVE, type Life } from '../../models/players.ts';
import type { Offset } from '../../models/scene.ts';
import { type Adoption, keyOf, MOST_PLAYERS, type Steering } from '../../models/steering.ts';
import type { Timeline } from '../timeline/timeline.ts';

interface Input {
  /** The id of the animal that the player is adopting, or 0 if they are letting theirs go. */
  animal?: number;
  way?: Offset;
}

/** Buffers the players' inputs until the next tick, which records them. They are dropped if the room jumps. */
export class PlayerInputs {
  private readonly chosen = new Map<string, Input>();
  private moment = '';

  constructor(private readonly timeline: () => Timeline) {}

  /** The inputs that wait for the next tick, by participant. */
  get waiting(): Map<string, Input> {
    const { id, tick } = this.timeline();
    if (this.moment !== `${id} ${tick}`) this.chosen.clear();
    this.moment = `${id} ${tick}`;
    return this.chosen;
  }

  /** The animals that are being adopted, by participant. */
  get claims(): Map<string, number> {
    return new Map([...this.waiting].flatMap(([who, { animal }]) => (animal === undefined ? [] : [[who, animal]])));
  }

  add(who: string, input: Input): void {
    this.waiting.set(who, { ...this.waiting.get(who), ...input });
  }

  /** Replaces the inputs with a single one, for the timeline that the room is about to switch to. */
  carry({ id, tick }: Timeline, who: string, input: Input): void {
    this.moment = `${id} ${tick}`;
    this.chosen.clear();
    this.chosen.set(who, input);
  }

  /** Forgets the waiting adoptions, once they have been recorded or never will be. */
  dropClaims(): void {
    for (const input of this.waiting.values()) input.animal = undefined;
  }

  /** Empties the buffer, and returns its inputs as the steering for the step that is about to be taken. */
  take(): Steering | undefined {
    if (this.chosen.size === 0) return undefined;
    const { adopt, owners } = assignPlayerNumbers(this.timeline(), this.claims);
    const moves = owners
      .map((who) => keyOf(this.waiting.get(who)?.way))
      .join('')
      .replace(/\.+$/, '');
    this.chosen.clear();
    return adopt.length > 0 ? { moves, adopt } : moves ? { moves } : undefined;
  }
}

/**
 * Gives each claim a player number, and returns who then has each number. When all numbers are taken, a newcomer gets
 * the number of someone who has no animal, or else is left out.
 */
export function assignPlayerNumbers(
  { replay }: Timeline,
  claims: ReadonlyMap<string, number>,
): { adopt: Adoption[]; owners: string[] } {
  const { players } = replay.world;
  // Adopting an animal after a round is over clears that round's players away.
  const lives: readonly Life[] = players?.stage === 'over' ? [] : (players?.lives ?? []);
  const owners = lives.map(({ who }) => who);
  const adopt: Adoption[] = [];
  for (const [who, animal] of claims) {
    if (owners.includes(who)) adopt.push([owners.indexOf(who), animal]);
    else if (animal > 0) {
      const idle = owners.findIndex((owner, player) => !claims.has(owner) && lives[player]?.fate !== ALIVE);
      const player = owners.length < MOST_PLAYERS ? owners.length : idle;
      if (player < 0) continue;
      owners[player] = who;
      adopt.push([player, animal, who]);
    }
  }
  return { adopt, owners };
}
