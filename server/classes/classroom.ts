import { isDeepStrictEqual } from 'node:util';
import type { ClassView, Identity } from '../../shared/protocol/view.ts';
import { Refusal } from '../../shared/refusal.ts';
import { figure } from '../../shared/wording.ts';
import { removedByHost, unknownRoom } from '../refusals.ts';
import { Room } from '../rooms/room.ts';
import { type Actor, GRACE_MS, type Home, type Services } from '../rooms/services.ts';
import { Queue } from '../scheduling/queue.ts';
import { type Held, Residents } from '../scheduling/residents.ts';
import type { ClassRecord, Participant } from '../store/records.ts';
import { ClaimLost } from '../store/store.ts';
import type { Writer } from '../store/writer.ts';
import type { Lease } from './ownership.ts';
import { Roster } from './roster.ts';
import { Seat } from './seat.ts';
import { isHostKey, participantId } from './secrets.ts';
import { Wall } from './wall.ts';

export interface Credentials {
  token?: string;
  hostKey?: string;
}

/** A class: its own room, its teams' rooms, and the people in them. One server owns all of it at a time. */
export class Classroom implements Home {
  readonly code: string;
  readonly rooms: Residents<Room>;
  readonly roster: Roster;
  readonly wall = new Wall(this);
  /** For commands that change the class's record. A job here may wait for a room's queue, never the other way. */
  readonly queue = new Queue();
  private closed = false;

  constructor(
    readonly services: Services,
    private readonly lease: Lease,
    public record: ClassRecord,
    joined: number,
    /** Takes this class out of memory. */
    readonly evict: () => void,
  ) {
    this.code = lease.classCode;
    this.roster = new Roster(services, this, this.code, joined);
    this.rooms = new Residents(services.clock, GRACE_MS, async (code) => {
      if (this.closed) throw new ClaimLost();
      return Room.load(services, this, code);
    });
  }

  owned(): boolean {
    return this.lease.held();
  }

  async write(writes: (writer: Writer) => Promise<void>): Promise<void> {
    try {
      await this.services.store.write(this.lease, writes);
    } catch (error) {
      if (error instanceof ClaimLost && !this.closed) this.evict();
      throw error;
    }
  }

  identify({ id, alias, name, colour }: Participant): Identity {
    return { id, colour, name: this.record.generatedNames ? alias : (name ?? alias) };
  }

  locks(code: string): boolean {
    return code !== this.code && this.record.teamsLocked;
  }

  view(): ClassView {
    const { lastTeam: _, removed, ...rest } = this.record;
    return { ...rest, removed: removed.length };
  }

  /** Says who is asking, or refuses them. Sockets and routes both come through here. */
  async admit({ token, hostKey }: Credentials): Promise<Actor> {
    const host = hostKey !== undefined && isHostKey(hostKey, await this.checkHosts());
    const id = token === undefined ? undefined : participantId(this.code, token);
    const participant = (id !== undefined && (await this.roster.find(id))) || null;
    if (host) return { participant, host };
    if (id !== undefined) this.checkNotRemoved(id);
    if (this.record.closed && !participant) throw new Refusal('closed', 'The host has closed this room to newcomers.');
    return { participant, host };
  }

  checkNotRemoved(id: string): void {
    if (this.record.removed.includes(id)) throw removedByHost();
  }

  /** Reads the key's hash afresh, since `wildlife host` may have replaced it, and demotes holders of an old key. */
  async checkHosts(): Promise<string | null> {
    const hash = (await this.services.store.findClass(this.code))?.hostKeyHash ?? null;
    for (const seat of this.roster.seats()) if (seat.host && !isHostKey(seat.hostKey, hash)) seat.demote();
    return hash;
  }

  async join(code: string, credentials: Credentials & { token: string }): Promise<Held<Seat>> {
    const { host } = await this.admit(credentials);
    const { value: room, release } = await this.rooms.hold(code);
    try {
      const participant = await this.roster.enrol(participantId(this.code, credentials.token));
      const { viewersPerRoom } = this.services.limits;
      // Any of these may have happened while the room was loading.
      if (this.closed) throw new ClaimLost();
      if (!host) this.checkNotRemoved(participant.id);
      if (code !== this.code && !this.record.teams.some((team) => team.code === code)) throw unknownRoom();
      if (!host && this.roster.viewersOf(code) >= viewersPerRoom) {
        throw new Refusal('limit', `This room is full: it takes ${figure(viewersPerRoom)} screens.`);
      }
      const seat = new Seat(this, room, participant, host ? credentials.hostKey : undefined);
      const unwatch = room.watch();
      this.roster.add(seat);
      return {
        value: seat,
        release: () => {
          this.roster.delete(seat);
          unwatch();
          release();
        },
      };
    } catch (error) {
      release();
      throw error;
    }
  }

  /** Shows a new record on every screen, once it is stored. */
  adopt(record: ClassRecord): void {
    const namesChanged = record.generatedNames !== this.record.generatedNames;
    this.record = record;
    this.services.broadcast(`class:${this.code}`, 'view', { classroom: this.view() });
    if (!namesChanged) return;
    for (const { participant } of this.roster.seats()) this.roster.touch(participant.id);
    for (const room of this.rooms.loaded()) room.refreshNames();
  }

  async refresh(): Promise<ClassRecord> {
    const stored = await this.services.store.findClass(this.code);
    if (!stored) throw unknownRoom();
    if (!isDeepStrictEqual(stored.record, this.record)) this.adopt(stored.record);
    return stored.record;
  }

  dismiss(whom: (seat: Seat) => boolean, reason: Refusal): void {
    for (const seat of this.roster.seats().filter(whom)) seat.dismiss(reason);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.wall.close();
    await this.rooms.evictAll();
    await this.lease.release();
    for (const seat of this.roster.seats()) seat.drop();
    this.roster.close();
  }
}
