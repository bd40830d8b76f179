import { dequal } from 'dequal/lite';
import { MAIN } from '../../protocol/codes.ts';
import type { Identity, Person } from '../../protocol/view.ts';
import type { Cancel } from '../scheduling/clock.ts';
import { hasRoomForEssentials } from '../shares/space.ts';
import type { ClassState } from '../storage/class-state.ts';
import { encode } from '../storage/encoding.ts';
import { type Author, keys, type Participant } from '../storage/records.ts';
import { aliasFor } from './aliases.ts';
import { Devices } from './devices.ts';
import { broadcast, isHost, type Viewer } from './viewer.ts';

/** Arrivals and departures within this time go out as one message. */
const PRESENCE_MS = 150;

interface Presence {
  viewers: Set<Viewer>;
  person?: Person;
  /** When the person arrived, or last sent a command. */
  activeAt: number;
}

/** Returns whether the class is open to strangers. Anyone who reaches a server lands in `main`, and sees its names. */
export const isPublic = ({ code, env }: ClassState): boolean => code === MAIN && !env.singleUser;

export const usesGeneratedNames = (state: ClassState): boolean => state.record.generatedNames || isPublic(state);

/**
 * Returns a person as the whole class sees them. Someone who was removed goes by their generated name, in case their
 * chosen name was the reason.
 */
export function identify(state: ClassState, author: Author): Identity {
  const { id, alias, colour, host } = author;
  const generated = usesGeneratedNames(state) || state.record.removed.includes(id);
  return { id, colour, name: generated ? alias : fullName(author), ...(host && { host }) };
}

/** Returns a person's name, with the number that tells them from a namesake. */
export function fullName({ alias, name, namesake }: Participant): string {
  return name === null ? alias : namesake ? `${name} (${namesake})` : name;
}

/** Returns the name on a person's work, which only they and the host read. A name from the roster is always on it. */
export function nameOnWork(state: ClassState, participant: Participant): string {
  const generated = state.record.generatedNames && !state.get(keys.student(participant.id))?.onRoster;
  return generated ? participant.alias : fullName(participant);
}

/** Tracks who is present in a class and its teams. Those who have left are only in the store. */
export class Participants {
  readonly viewers = new Set<Viewer>();
  private readonly present = new Map<string, Presence>();
  private readonly arriving = new Map<string, Promise<Participant>>();
  private readonly changed = new Set<string>();
  private cancelBroadcast: Cancel | undefined;
  /** The records from which everyone's name and host status were last worked out. */
  private basis: unknown[] = [];

  /** What each device that is here has asked a host to allow. It is dropped when the device leaves, so nobody inherits it. */
  readonly signInRequests = new Map<string, { id: string; name: string; asker: Participant; declined?: true }>();
  readonly devices: Devices;
  private studentsVersion = 0;

  constructor(
    private readonly state: ClassState,
    /** The number of generated names that the class has given out. */
    private joined: number,
  ) {
    this.devices = new Devices(state);
  }

  async find(id: string): Promise<Participant | undefined> {
    const known = this.state.get(keys.student(id))?.participant ?? this.viewersOf(id)[0]?.participant;
    if (known) return known;
    const visitor = await this.state.read(keys.participant(id));
    return visitor?.gone ? undefined : visitor;
  }

  /** Returns a new participant, with the next generated name. It stores nothing. */
  newParticipant(id: string): Participant {
    return { id, name: null, ...aliasFor(this.state.code, this.joined++) };
  }

  /** Finds the participant, or enrols them. Two tabs that arrive together are one person. */
  enrol(id: string): Promise<Participant> {
    const arrival = this.arriving.get(id) ?? this.findOrAdd(id).finally(() => this.arriving.delete(id));
    this.arriving.set(id, arrival);
    return arrival;
  }

  viewersOf(id: string): Viewer[] {
    return [...(this.present.get(id)?.viewers ?? [])];
  }

  people(): Person[] {
    return [...this.present.values()].flatMap(({ person }) => person ?? []);
  }

  /** Returns when someone who is here arrived, or last sent a command. */
  activeAt(id: string): number | undefined {
    return this.present.get(id)?.activeAt;
  }

  noteActive(id: string): void {
    const presence = this.present.get(id);
    if (presence) presence.activeAt = this.state.env.clock.date();
  }

  add(viewer: Viewer): void {
    const { id } = viewer.participant;
    const presence = this.present.get(id) ?? { viewers: new Set(), activeAt: this.state.env.clock.date() };
    presence.viewers.add(viewer);
    this.present.set(id, presence);
    this.viewers.add(viewer);
    this.update(id, presence);
  }

  delete(viewer: Viewer): void {
    const { id } = viewer.participant;
    const presence = this.present.get(id);
    if (!presence?.viewers.delete(viewer)) return;
    this.viewers.delete(viewer);
    if (![...presence.viewers].some(({ device }) => device === viewer.device))
      this.signInRequests.delete(viewer.device);
    this.update(id, presence);
  }

  /** Gives a participant's screens the latest version of their record. */
  replace(participant: Participant): void {
    for (const viewer of this.viewersOf(participant.id)) viewer.participant = participant;
    this.basis = [];
  }

  /** Makes each screen the student that its device is now signed in as. */
  followSignIns(): void {
    const { state } = this;
    const version = state.versionOf(keys.student(''));
    if (version === this.studentsVersion) return;
    this.studentsVersion = version;
    this.basis = [];
    for (const viewer of [...this.viewers]) {
      const id = this.devices.participantIdOf(viewer.device);
      const student = state.get(keys.student(id))?.participant;
      if (!student) continue;
      if (id === viewer.participant.id) viewer.participant = student;
      else {
        this.delete(viewer);
        viewer.participant = student;
        this.add(viewer);
      }
    }
  }

  /** Schedules a presence message about anyone whose name or host status has changed. */
  publish(): void {
    const basis = [this.state.record, this.state.get(keys.hostKeyHash)];
    if (basis.every((record, at) => record === this.basis[at])) return;
    this.basis = basis;
    for (const [id, presence] of this.present) this.update(id, presence);
  }

  close(): void {
    this.cancelBroadcast?.();
  }

  private update(id: string, presence: Presence): void {
    if (presence.viewers.size === 0) this.present.delete(id);
    // A projector is not a person.
    const viewers = [...presence.viewers].filter(({ projector }) => !projector);
    const person = viewers[0] && {
      ...identify(this.state, viewers[0].participant),
      host: viewers.some((viewer) => isHost(this.state, viewer)),
      rooms: [...new Set(viewers.map((viewer) => this.whereIs(viewer)))],
    };
    if (dequal(person, presence.person)) return;
    presence.person = person;
    this.changed.add(id);
    if (!this.state.closed)
      this.cancelBroadcast ??= this.state.env.clock.after(PRESENCE_MS, () => this.broadcastPresence());
  }

  /**
   * Returns the room that a screen counts as being in. A tab that slept through a recall still has its team open, but
   * will go back to the class as soon as it wakes.
   */
  private whereIs({ code, recalls }: Viewer): string {
    const isRecalled = recalls !== this.state.record.recalls && this.state.get(keys.room(code))?.catchUp === undefined;
    return isRecalled ? this.state.code : code;
  }

  private broadcastPresence(): void {
    const ids = [...this.changed];
    this.changed.clear();
    this.cancelBroadcast = undefined;
    const here = ids.flatMap((id) => this.present.get(id)?.person ?? []);
    const gone = ids.filter((id) => !this.present.get(id)?.person);
    broadcast(this.viewers, 'presence', here, gone);
  }

  private async findOrAdd(id: string): Promise<Participant> {
    const { state } = this;
    const known = await this.find(id);
    if (known) return known;
    const participant = this.newParticipant(id);
    // If the class has no space, the person can still watch, and is enrolled on a later visit.
    if (!hasRoomForEssentials(state)) return participant;
    const write = encode(keys.participant(id), participant);
    await state.env.store.write(state.lease, [write]).then(
      () => state.count({ records: 1, bytes: write.value?.length ?? 0 }),
      () => undefined,
    );
    return participant;
  }
}
