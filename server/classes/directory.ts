import { classOf, MAIN } from '../../shared/protocol/codes.ts';
import { Refusal } from '../../shared/refusal.ts';
import { outOfTouch, unknownRoom } from '../refusals.ts';
import { GRACE_MS, type Services } from '../rooms/services.ts';
import { type Held, Residents } from '../scheduling/residents.ts';
import { Classroom, type Credentials } from './classroom.ts';
import { foundMain } from './founding.ts';
import type { Ownership } from './ownership.ts';
import type { Seat } from './seat.ts';

/** Finds classes by code, bringing them into memory when they are asked for. */
export class Directory {
  private readonly classes: Residents<Classroom>;
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly ownership: Ownership,
  ) {
    this.classes = new Residents(services.clock, GRACE_MS, (code) => this.load(code));
  }

  loaded(): Classroom[] {
    return this.classes.loaded();
  }

  /** `code` is in canonical form, of a class or of one of its teams. */
  use<T>(code: string, job: (classroom: Classroom) => T | Promise<T>): Promise<T> {
    return this.classes.use(classOf(code), (classroom) => {
      if (!classroom.owned()) throw outOfTouch();
      return job(classroom);
    });
  }

  join(code: string, credentials: Credentials & { token: string }): Promise<Held<Seat>> {
    return this.use(code, async (classroom) => {
      const seat = await classroom.join(code, credentials);
      const held = await this.classes.hold(classroom.code);
      return {
        value: seat.value,
        release(): void {
          seat.release();
          held.release();
        },
      };
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.classes.evictAll();
    this.ownership.close();
  }

  private async load(code: string): Promise<Classroom> {
    const { services } = this;
    if (this.closed) throw new Refusal('unavailable', 'The server is stopping.');
    if (!(await services.store.hasRoom(code))) {
      if (code !== MAIN) throw unknownRoom();
      await foundMain(services);
    }
    let classroom: Classroom | undefined;
    const evict = (): void => void this.classes.evict(code);
    const lease = await this.ownership.take(code, {
      ended: evict,
      doubted(): void {
        for (const room of classroom?.rooms.loaded() ?? []) room.stall(outOfTouch());
      },
    });
    try {
      // Read only now, when no earlier owner can still write.
      const stored = await services.store.findClass(code);
      if (!stored) throw unknownRoom();
      classroom = new Classroom(services, lease, stored.record, await services.store.countParticipants(code), evict);
      return classroom;
    } catch (error) {
      await lease.release();
      throw error;
    }
  }
}
