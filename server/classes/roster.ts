import type { Identity, Person } from '../../shared/protocol/view.ts';
import type { Home, Services } from '../rooms/services.ts';
import type { Cancel } from '../scheduling/clock.ts';
import type { Participant } from '../store/records.ts';
import { aliasFor } from './aliases.ts';
import type { Seat } from './seat.ts';

/** Arrivals and departures within this time go out as one message. */
const PRESENCE_MS = 150;

interface Presence {
  participant: Participant;
  seats: Set<Seat>;
}

/** Who is in a class and its teams right now. Those who have left are only in the store. */
export class Roster {
  private readonly present = new Map<string, Presence>();
  private readonly arriving = new Map<string, Promise<Participant>>();
  private readonly viewers = new Map<string, number>();
  private readonly changed = new Set<string>();
  private cancelNews: Cancel | undefined;

  constructor(
    private readonly services: Services,
    private readonly home: Home,
    private readonly classCode: string,
    private joined: number,
  ) {}

  async find(id: string): Promise<Participant | undefined> {
    return this.present.get(id)?.participant ?? this.services.store.findParticipant(this.classCode, id);
  }

  /** Finds the participant, or enrols them. Two tabs that arrive together are one person. */
  enrol(id: string): Promise<Participant> {
    const arrival = this.arriving.get(id) ?? this.findOrAdd(id).finally(() => this.arriving.delete(id));
    this.arriving.set(id, arrival);
    return arrival;
  }

  seats(): Seat[] {
    return [...this.present.values()].flatMap(({ seats }) => [...seats]);
  }

  viewersOf(room: string): number {
    return this.viewers.get(room) ?? 0;
  }

  people(): Person[] {
    return [...this.present.values()].map((presence) => this.person(presence));
  }

  add(seat: Seat): void {
    const { participant } = seat;
    const presence = this.present.get(participant.id) ?? { participant, seats: new Set() };
    presence.seats.add(seat);
    this.present.set(participant.id, presence);
    this.viewers.set(seat.code, this.viewersOf(seat.code) + 1);
    this.touch(participant.id);
  }

  delete(seat: Seat): void {
    const { id } = seat.participant;
    const seats = this.present.get(id)?.seats;
    if (!seats?.delete(seat)) return;
    if (seats.size === 0) this.present.delete(id);
    this.viewers.set(seat.code, this.viewersOf(seat.code) - 1);
    this.touch(id);
  }

  rename({ id, name }: Participant): void {
    const presence = this.present.get(id);
    if (!presence) return;
    for (const holder of [presence, ...presence.seats]) holder.participant = { ...holder.participant, name };
    this.touch(id);
  }

  /** Has everyone told, shortly, how this participant now stands. */
  touch(id: string): void {
    this.changed.add(id);
    this.cancelNews ??= this.services.clock.after(PRESENCE_MS, () => {
      const ids = [...this.changed];
      this.changed.clear();
      this.cancelNews = undefined;
      const here = ids.flatMap((changed) => this.present.get(changed) ?? []).map((presence) => this.person(presence));
      const gone = ids.filter((changed) => !this.present.has(changed));
      this.services.broadcast(`class:${this.classCode}`, 'presence', here, gone);
    });
  }

  close(): void {
    this.cancelNews?.();
  }

  private async findOrAdd(id: string): Promise<Participant> {
    const known = await this.find(id);
    if (known) return known;
    const participant = { id, name: null, ...aliasFor(this.classCode, this.joined++) };
    // With a full disk they can still watch; they are then enrolled on a later visit.
    await this.home.write((writer) => writer.saveParticipant(participant)).catch(() => undefined);
    return participant;
  }

  private person({ participant, seats }: Presence): Person {
    const identity: Identity = this.home.identify(participant);
    const all = [...seats];
    return { ...identity, host: all.some(({ host }) => host), rooms: [...new Set(all.map(({ code }) => code))] };
  }
}
