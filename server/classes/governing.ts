import type { ClassCommand, CommandOf } from '../../shared/protocol/commands.ts';
import type { Result } from '../../shared/protocol/events.ts';
import { Refusal } from '../../shared/refusal.ts';
import { listed } from '../../shared/wording.ts';
import { generatedNamesOnly, removedByHost } from '../refusals.ts';
import { checkHost, NEEDS } from '../rooms/permissions.ts';
import type { Actor } from '../rooms/services.ts';
import type { RoomState } from '../rooms/state.ts';
import type { ClassRecord, Participant } from '../store/records.ts';
import type { Classroom } from './classroom.ts';
import type { Ruling } from './ruling.ts';
import type { Seat } from './seat.ts';
import { newHostKey } from './secrets.ts';
import { closeTeam, compareTeam, fork, hideTeam, pauseTeams } from './teams.ts';

const MOST_WAITING = 1000;

/** Carries out a command that concerns the whole class. */
export function govern(seat: Seat, epoch: number, command: ClassCommand): Promise<Result> {
  const { classroom, room } = seat;
  return classroom.queue.offer(MOST_WAITING, async () => {
    if (NEEDS[command.type] === 'host') checkHost(seat);
    if (command.type === 'deleteRoom') return deleteClass(classroom, seat, seat.code).then(() => ({}));
    const record = await classroom.refresh();
    // Names and new teams show on the class's screens, so the class's lock counts wherever they come from.
    const excused = command.type === 'fork' && record.teamsWhileLocked;

    let ruling: Ruling = {};
    const result = await room.submit(seat, async (state) => {
      const classLocked = await classroom.rooms.use(classroom.code, (classRoom) => classRoom.locked);
      const lockedHere = state.code !== classroom.code && room.locked;
      room.permit(seat, epoch, command.type, lockedHere || (classLocked && !excused));
      ruling = await rule(seat, state, record, command);
      return {
        ...ruling,
        async write(writer): Promise<void> {
          if (ruling.record) await writer.saveClass(ruling.record);
          await ruling.write?.(writer);
        },
      };
    });
    if (ruling.record) classroom.adopt(ruling.record);
    await ruling.afterwards?.();
    return result;
  });
}

export async function deleteClass(classroom: Classroom, actor: Actor, code: string): Promise<void> {
  checkHost(actor);
  if (code !== classroom.code) throw new Refusal('bad-request', 'A team is closed from its class, not deleted.');
  await classroom.write((writer) => writer.deleteClass());
  // After the answer has gone out.
  classroom.services.clock.after(0, () => {
    classroom.dismiss(() => true, new Refusal('unknown-room', 'The host deleted this room.'));
    classroom.evict();
  });
}

function rule(
  seat: Seat,
  state: RoomState,
  record: ClassRecord,
  command: Exclude<ClassCommand, { type: 'deleteRoom' }>,
): Ruling | Promise<Ruling> {
  switch (command.type) {
    case 'rename':
      return rename(seat, record, command);
    case 'remove':
      return remove(seat, record, command.participant);
    case 'readmit':
      return { record: { ...record, removed: [] }, said: 'let removed people back in' };
    case 'policy':
      return setPolicy(record, command);
    case 'newHostKey':
      return replaceHostKey(seat);
    case 'recall':
      return { record: { ...record, recalls: record.recalls + 1 }, said: 'called everyone back' };
    case 'fork':
      return fork(seat.classroom, state, record);
    case 'pauseTeams':
      return pauseTeams(seat, record);
    case 'hideTeam':
      return hideTeam(record, command.team, command.hidden);
    case 'closeTeam':
      return closeTeam(seat, record, command.team);
    case 'compareTeam':
      return compareTeam(seat, state, record, command.team);
  }
}

async function rename(
  seat: Seat,
  record: ClassRecord,
  { name, participant: id = seat.participant.id }: CommandOf<'rename'>,
): Promise<Ruling> {
  const { classroom } = seat;
  if (id !== seat.participant.id) checkHost(seat);
  if (record.generatedNames) throw generatedNamesOnly();
  // A name of nothing but invisible characters goes back to the generated one, as an empty one does.
  const renamed = { ...(await participantOf(classroom, id)), name: /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : null };
  return {
    write: (writer) => writer.saveParticipant(renamed),
    afterwards(): void {
      classroom.roster.rename(renamed);
      for (const room of classroom.rooms.loaded()) room.refreshNames(renamed);
    },
  };
}

async function remove({ classroom }: Seat, record: ClassRecord, id: string): Promise<Ruling> {
  const { alias } = await participantOf(classroom, id);
  const theirs = ({ participant }: Seat): boolean => participant.id === id;
  if (classroom.roster.seats().some((seat) => theirs(seat) && seat.host)) {
    throw new Refusal('bad-request', 'A host cannot be removed. Make a new host link first, which ends the old one.');
  }
  return {
    record: { ...record, removed: [...new Set([...record.removed, id])] },
    said: `removed ${alias}`,
    afterwards: () => classroom.dismiss(theirs, removedByHost()),
  };
}

function setPolicy(record: ClassRecord, { type: _, ...policy }: CommandOf<'policy'>): Ruling {
  const { closed, generatedNames, teamsWhileLocked, teamsLocked } = policy;
  const news = [
    closed !== undefined && `${closed ? 'closed' : 'opened'} the room to newcomers`,
    generatedNames !== undefined && (generatedNames ? 'allowed generated names only' : 'let people choose their names'),
    teamsWhileLocked !== undefined && `${teamsWhileLocked ? 'allowed' : 'stopped'} new teams while locked`,
    teamsLocked !== undefined && `${teamsLocked ? 'locked' : 'unlocked'} every team`,
  ].filter((line) => line !== false);
  return { record: { ...record, ...policy }, said: listed(news) || undefined };
}

function replaceHostKey(seat: Seat): Ruling {
  const { classroom } = seat;
  const { key, hash } = newHostKey();
  return {
    write: (writer) => writer.saveHostKeyHash(hash),
    result: { hostKey: key },
    async afterwards(): Promise<void> {
      // The sender's other tabs, such as the projector, stay host.
      for (const other of classroom.roster.seats()) {
        if (other.host && other.participant.id === seat.participant.id) other.hostKey = key;
      }
      await classroom.checkHosts();
    },
  };
}

async function participantOf({ roster }: Classroom, id: string): Promise<Participant> {
  const participant = /^[\w-]+$/.test(id) ? await roster.find(id) : undefined;
  if (!participant) throw new Refusal('not-found', 'There is no such participant in this room.');
  return participant;
}
