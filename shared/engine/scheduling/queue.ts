import { Refusal } from '../../refusal.ts';

/** Runs jobs one at a time, in order of arrival. */
export class Queue {
  private tail: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  add<T>(job: () => T | Promise<T>): Promise<T> {
    this.waiting++;
    const result = this.tail.then(job).finally(() => this.waiting--);
    this.tail = result.catch(() => undefined);
    return result;
  }

  /** Adds a job from outside, or refuses it if `most` are already waiting, so that jobs cannot pile up without end. */
  async offer<T>(most: number, job: () => T | Promise<T>): Promise<T> {
    if (this.waiting >= most) throw new Refusal('too-fast', 'busy.room');
    return this.add(job);
  }
}
