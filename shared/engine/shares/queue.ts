import { Refusal } from '../../refusal.ts';

/** A command that takes longer than this is slow. Quick ones are limited only by their number in a second. */
const SLOW_MS = 50;
const MOST_AHEAD_MS = 2000;

/**
 * Keeps one student's slow commands from filling a room's queue. A command is dropped if its sender's own slow commands have
 * taken two seconds while it waited, so nobody else waits much longer than that behind them.
 */
export class QueueShares {
  /** The time that each person's slow commands have taken since the room was opened. */
  private readonly used = new Map<string, number>();

  /** Notes a command joining the queue. Call `checkShare` when its turn comes, and `noteTime` when it is done. */
  enter(person: string): { checkShare(): void; noteTime(ms: number): void } {
    const usedNow = (): number => this.used.get(person) ?? 0;
    const before = usedNow();
    return {
      checkShare() {
        if (usedNow() - before > MOST_AHEAD_MS) throw new Refusal('too-fast', 'busy.room');
      },
      noteTime: (ms) => void (ms > SLOW_MS && this.used.set(person, usedNow() + ms)),
    };
  }
}
