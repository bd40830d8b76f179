import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Context } from '../../shared/engine/core/classroom.ts';
import { isHost } from '../../shared/engine/core/viewer.ts';
import type { Engine } from '../../shared/engine/engine.ts';
import { unknownRoom } from '../../shared/engine/storage/class-state.ts';
import { canonicalCode, MAIN } from '../../shared/protocol/codes.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { MessageKey } from '../../shared/text/language.ts';

const [SECOND, MINUTE, HOUR] = [1, 60, 3600];

/** A fixed-window rate limit, which allows each key `limit` uses in each period. */
class Rate {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly message: MessageKey & `rate.${string}`,
    private readonly limit: number,
    seconds: number,
  ) {
    this.limiter = new RateLimiterMemory({ points: limit, duration: seconds });
  }

  async spend(key: string): Promise<void> {
    await this.limiter.consume(key).catch(() => {
      throw this.refusal();
    });
  }

  async isSpent(key: string): Promise<boolean> {
    return (await this.limiter.get(key))?.remainingPoints === 0;
  }

  refusal(): Refusal {
    return new Refusal('too-fast', this.message, { limit: this.limit });
  }
}

/** Holds the server's rate limits. Commands are counted by participant if there is one, and all else by IP address. */
export class RateLimits {
  readonly commands: Rate;
  readonly joins: Rate;
  readonly requests: Rate;
  readonly newRooms: Rate;
  private readonly wrongKeys: Rate;
  private readonly wrongCodes: Rate;

  constructor(private readonly engine: Engine) {
    const { limits } = engine.env;
    this.commands = new Rate('rate.commands', limits.commandsPerSecond, SECOND);
    this.joins = new Rate('rate.joins', limits.joinsPerMinute, MINUTE);
    this.requests = new Rate('rate.requests', limits.requestsPerMinute, MINUTE);
    this.newRooms = new Rate('rate.newRooms', limits.newRoomsPerHour, HOUR);
    this.wrongKeys = new Rate('rate.wrongKeys', limits.wrongKeysPerMinute, MINUTE);
    this.wrongCodes = new Rate('rate.wrongCodes', limits.wrongCodesPerMinute, MINUTE);
  }

  async countWrongKey(address: string, { classroom, sender }: Context): Promise<void> {
    if (sender.keyHash !== undefined && !isHost(classroom.state, sender)) await this.wrongKeys.spend(address);
  }

  /**
   * Returns the canonical code of a room, or throws if there is none. An address that has guessed wrong too often is
   * refused correct codes too, or it could still learn which exist. Those who have already joined the class are let
   * back in.
   */
  async findRoom(address: string, typed: string, token?: string): Promise<string> {
    const code = canonicalCode(typed);
    if (code === MAIN) return code;
    if ((await this.wrongCodes.isSpent(address)) && !(code && token && (await this.engine.hasJoined(code, token)))) {
      throw this.wrongCodes.refusal();
    }
    if (code && (await this.engine.hasRoom(code))) return code;
    await this.wrongCodes.spend(address);
    throw unknownRoom();
  }
}
