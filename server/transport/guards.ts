import { RateLimiterMemory } from 'rate-limiter-flexible';
import { canonicalCode, classOf, MAIN } from '../../shared/protocol/codes.ts';
import { Refusal } from '../../shared/refusal.ts';
import { figure } from '../../shared/wording.ts';
import { participantId } from '../classes/secrets.ts';
import type { Limits } from '../limits.ts';
import { unknownRoom } from '../refusals.ts';
import type { Store } from '../store/store.ts';

/** A number of times in a period, for each key. */
class Rate {
  private readonly limiter: RateLimiterMemory;
  private readonly message: string;

  constructor(what: string, points: number, period: 'second' | 'minute' | 'hour') {
    this.limiter = new RateLimiterMemory({ points, duration: { second: 1, minute: 60, hour: 3600 }[period] });
    this.message = `Too many ${what}: the limit is ${figure(points)} ${period === 'hour' ? 'an' : 'a'} ${period}. Wait a little.`;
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
    return new Refusal('too-fast', this.message);
  }
}

/** The limits on how often. Commands are counted by participant, and the rest by address. */
export class Guards {
  readonly commands: Rate;
  readonly joins: Rate;
  readonly requests: Rate;
  readonly newRooms: Rate;
  readonly wrongKeys: Rate;
  private readonly wrongCodes: Rate;

  constructor(
    limits: Limits,
    private readonly store: Store,
  ) {
    this.commands = new Rate('commands', limits.commandsPerSecond, 'second');
    this.joins = new Rate('joins from your network', limits.joinsPerMinute, 'minute');
    this.requests = new Rate('requests from your network', limits.requestsPerMinute, 'minute');
    this.newRooms = new Rate('new rooms from your network', limits.newRoomsPerHour, 'hour');
    this.wrongKeys = new Rate('wrong host keys from your network', limits.wrongKeysPerMinute, 'minute');
    this.wrongCodes = new Rate('wrong room codes from your network', limits.wrongCodesPerMinute, 'minute');
  }

  /**
   * The canonical code of a room that exists. An address that has guessed too often is refused right codes as well,
   * or it would still learn which they are; but those who are in the class already are let back in.
   */
  async findRoom(address: string, typed: string, token?: string): Promise<string> {
    const code = canonicalCode(typed);
    if (code === MAIN) return code;
    if (await this.wrongCodes.isSpent(address)) {
      const member =
        code && token && (await this.store.findParticipant(classOf(code), participantId(classOf(code), token)));
      if (!member) throw this.wrongCodes.refusal();
    }
    if (code && (await this.store.hasRoom(code))) return code;
    await this.wrongCodes.spend(address);
    throw unknownRoom();
  }
}
