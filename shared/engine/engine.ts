import { classOf, MAIN } from '../protocol/codes.ts';
import { newStudentCode } from '../protocol/students.ts';
import { Refusal } from '../refusal.ts';
import type { Classroom, Context } from './core/classroom.ts';
import { collectDeletedRuns } from './core/collect-deleted-runs.ts';
import { type Environment, GRACE_MS, shortHash } from './core/environment.ts';
import { fail } from './core/failure.ts';
import { refreshHostKey } from './core/host-key.ts';
import { closeRoom, openTimeline, pauseIfOverloaded } from './core/loading.ts';
import { Participants } from './core/participants.ts';
import { Room } from './core/room.ts';
import { onTimer } from './core/ticking.ts';
import { isHost, type Sender } from './core/viewer.ts';
import { createMain } from './creation.ts';
import { Connection, type ScreenOptions } from './delivery/connection.ts';
import { whyNotWelcome } from './delivery/views.ts';
import { FEATURES } from './features/index.ts';
import { noteArrival } from './features/students/attendance.ts';
import { signInFromOutside } from './features/students/sign-in.ts';
import { TeamWall } from './features/teams/wall.ts';
import { IdleCache } from './scheduling/idle-cache.ts';
import { Queue } from './scheduling/queue.ts';
import { ClassState, unknownRoom } from './storage/class-state.ts';
import { pendingUpgrade } from './storage/class-upgrades.ts';
import { encode } from './storage/encoding.ts';
import { keys, only, under } from './storage/records.ts';
import { LeaseLost, storeUnavailable } from './storage/store.ts';

export interface Credentials {
  token?: string;
  hostKey?: string;
  teacherKey?: string;
}

/** The authority on every class in one store. It loads classes on demand. Codes passed to it must be canonical. */
export class Engine {
  private readonly classes: IdleCache<Classroom>;
  private closed = false;

  constructor(readonly env: Environment) {
    this.classes = new IdleCache(env.clock, GRACE_MS, (code) => this.openClass(code), closeClass);
  }

  loaded(): Classroom[] {
    return this.classes.loaded();
  }

  /** Like `hasJoined`, this reads only the store, so it does not take a class from the server that has its lease. */
  hasRoom(code: string): Promise<boolean> {
    return this.hasRecord(code, keys.room(code));
  }

  hasJoined(code: string, token: string): Promise<boolean> {
    return this.hasRecord(code, keys.participant(this.deviceId(code, token)));
  }

  /** Runs a job on a room's class, without checking who is asking. */
  use<T>(code: string, job: (classroom: Classroom) => T | Promise<T>): Promise<T> {
    return this.classes.use(classOf(code), (classroom) => {
      if (!classroom.state.lease.held()) throw storeUnavailable();
      return job(classroom);
    });
  }

  /** Runs a job for someone who may be in the room, or refuses them. */
  request<T>(code: string, credentials: Credentials, job: (context: Context) => T | Promise<T>): Promise<T> {
    return this.use(code, async (classroom) => job(await this.admit(classroom, code, credentials)));
  }

  /** Lets a screen into a room. The caller opens the connection, and closes it in the end. */
  join(code: string, credentials: Credentials & ScreenOptions & { token: string }): Promise<Connection> {
    return this.request(code, credentials, ({ classroom, sender }) =>
      classroom.rooms.use(code, async (room) => {
        const { state, participants, rooms } = classroom;
        const device = this.deviceId(code, credentials.token);
        if (state.record.closed && !sender.participant && !isHost(state, sender))
          throw new Refusal('closed', 'refused.closed');
        const participant = await participants.enrol(participants.devices.participantIdOf(device));
        // The class may have closed, or the sender become unwelcome, while the room was loading.
        if (state.closed) throw new LeaseLost();
        if (participants.devices.participantIdOf(device) !== participant.id)
          throw new Refusal('unavailable', 'busy.room');
        const refusal = whyNotWelcome({ classroom, code, sender: { ...sender, participant } });
        if (refusal) throw refusal;
        const limit = this.env.limits.viewersPerRoom;
        if (!isHost(state, sender) && room.viewers.size >= limit)
          throw new Refusal('limit', 'limit.viewers', { limit });

        const releases = [this.classes.hold(state.code), rooms.hold(code), room.watch()];
        const connection = new Connection(classroom, room, { ...sender, participant, device }, credentials, () => {
          for (const release of releases) release();
        });
        if (!connection.projector) noteArrival(connection.context);
        return connection;
      }),
    );
  }

  /** Signs a device in with a student's code, even if the class is closed to it. It resolves to the student's name. */
  signIn(code: string, token: string, studentCode: string): Promise<string> {
    return this.use(code, (classroom) => signInFromOutside(classroom, this.deviceId(code, token), studentCode));
  }

  /** Saves every room, and releases the lease on every class. */
  async close(): Promise<void> {
    this.closed = true;
    await this.classes.evictAll();
    this.env.ownership.close();
  }

  private async admit(classroom: Classroom, code: string, credentials: Credentials): Promise<Context> {
    const { token, hostKey, teacherKey } = credentials;
    const { state, participants } = classroom;
    const device = token === undefined ? undefined : this.deviceId(code, token);
    const keyHash = hostKey === undefined ? undefined : this.env.secrets.hash(hostKey);
    const sender: Sender = { participant: null, device, keyHash };
    const context = { classroom, code, sender };
    if (hostKey !== undefined) await state.queue.add(() => refreshHostKey(context));
    if (teacherKey !== undefined && !isHost(state, sender)) {
      const teacher: Sender = { participant: null, keyHash: undefined, teacherKey };
      await state.queue.add(() => refreshHostKey({ classroom, code, sender: teacher }));
      if (isHost(state, teacher)) Object.assign(sender, teacher);
    }
    const participant = (device && (await participants.find(participants.devices.participantIdOf(device)))) || null;
    sender.participant = participant;
    if (!state.hasRoom(code)) throw unknownRoom();
    if (isHost(state, sender)) return context;
    const refusal = whyNotWelcome(context);
    if (refusal) throw refusal;
    if (state.record.closed && !participant) throw new Refusal('closed', 'refused.closed');
    return context;
  }

  /** Derives a public id from a token. It differs in each class, so it neither reveals the token nor tracks anyone. */
  private deviceId(code: string, token: string): string {
    return shortHash(this.env.secrets, `${classOf(code)} ${token}`);
  }

  private async hasRecord(code: string, key: string): Promise<boolean> {
    return (await this.env.store.read(classOf(code), only(key))).length > 0;
  }

  private async openClass(code: string): Promise<Classroom> {
    const { env } = this;
    if (this.closed) throw new Refusal('unavailable', 'busy.stopping');
    if (!(await this.hasRoom(code))) {
      if (code !== MAIN) throw unknownRoom();
      await createMain(env);
    }
    let classroom: Classroom | undefined;
    const evict = (): void => void this.classes.evict(code);
    const lease = await env.ownership.take(code, {
      ended: evict,
      doubted: () => classroom && !classroom.state.failure && fail(classroom, storeUnavailable()),
    });
    try {
      // The records are read only after the lease is taken, when no earlier owner can still write.
      const upgrade = await pendingUpgrade(env.store, code, () => newStudentCode(env.secrets.randomBelow));
      const writes = [...upgrade].map(([key, record]) => encode(key, record));
      if (writes.length > 0) await env.store.write(lease, writes, { useReserve: true });
      const state = new ClassState(env, lease);
      await state.load();
      const joined = await env.store.measure(code, under(keys.participant('')));
      classroom = assemble(state, joined.records, evict);
      void collectDeletedRuns(classroom);
      return classroom;
    } catch (error) {
      await lease.release();
      throw error;
    }
  }
}

function assemble(state: ClassState, joined: number, evict: () => void): Classroom {
  const openRoom = async (code: string): Promise<Room> => {
    if (state.closed) throw new LeaseLost();
    const { timeline, ...loadState } = await openTimeline(classroom, code);
    const room: Room = new Room(
      state,
      code,
      timeline,
      (lateness) => onTimer(classroom, room, lateness),
      FEATURES.sharedSections,
    );
    Object.assign(room, loadState);
    await pauseIfOverloaded(classroom, room);
    return room;
  };
  const rooms = new IdleCache<Room>(state.env.clock, GRACE_MS, openRoom, (room) => closeRoom(classroom, room));
  const participants = new Participants(state, joined);
  const classroom: Classroom = {
    state,
    rooms,
    participants,
    wall: new TeamWall(state, rooms),
    features: FEATURES,
    collectionQueue: new Queue(),
    evict,
  };
  return classroom;
}

async function closeClass({ state, wall, rooms, participants }: Classroom): Promise<void> {
  state.closed = true;
  wall.close();
  await rooms.evictAll();
  // The lease is released in the class's queue, so that any write in progress finishes first.
  await state.queue.add(() => state.lease.release());
  for (const viewer of participants.viewers) viewer.drop();
  participants.close();
}
