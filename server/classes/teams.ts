import type { Team } from '../../shared/protocol/view.ts';
import { Refusal } from '../../shared/refusal.ts';
import { figure } from '../../shared/wording.ts';
import { compare } from '../rooms/kept-runs.ts';
import { RoomState } from '../rooms/state.ts';
import type { ClassRecord } from '../store/records.ts';
import type { Classroom } from './classroom.ts';
import type { Ruling } from './ruling.ts';
import type { Seat } from './seat.ts';

/** Copies the present tick, with its whole past, into a new room of the same class. */
export async function fork(
  { code: classCode, services }: Classroom,
  state: RoomState,
  record: ClassRecord,
): Promise<Ruling> {
  const { teamsPerRoom } = services.limits;
  if (record.teams.length >= teamsPerRoom) {
    throw new Refusal(
      'limit',
      `This class has its limit of ${figure(teamsPerRoom)} teams. Join one, or ask the host to close some.`,
    );
  }
  const number = record.lastTeam + 1;
  const team: Team = { code: `${classCode}-${number}`, name: `Team ${number}`, hidden: false };
  const { tick } = state.timeline;
  const timeline = await state.timeline.branch({ room: team.code, id: 1 }, `Copied at tick ${figure(tick)}`);
  return {
    record: { ...record, lastTeam: number, teams: [...record.teams, team] },
    write: (writer) => RoomState.found(writer, timeline, tick, state.controls.speed),
    said: `started ${team.name} from tick ${figure(tick)}`,
    result: { code: team.code },
  };
}

/** Opens each team, so that one which is only in the store is paused too. */
export function pauseTeams(seat: Seat, { teams }: ClassRecord): Ruling {
  return {
    said: 'paused every team',
    async afterwards(): Promise<void> {
      const pause = ({ code }: Team): Promise<unknown> =>
        seat.classroom.rooms.use(code, (room) => room.command(seat, 0, { type: 'pause' }));
      await Promise.all(teams.map(pause));
    },
  };
}

export function hideTeam(record: ClassRecord, code: string, hidden: boolean): Ruling {
  const team = teamOf(record, code);
  return {
    record: { ...record, teams: record.teams.map((other) => (other === team ? { ...team, hidden } : other)) },
    said: hidden ? `hid ${team.name} from the wall` : `put ${team.name} back on the wall`,
  };
}

export function closeTeam(seat: Seat, record: ClassRecord, code: string): Ruling {
  const { classroom } = seat;
  const team = otherTeam(seat, record, code);
  return {
    record: { ...record, teams: record.teams.filter((other) => other !== team) },
    write: (writer) => writer.deleteRoom(code),
    said: `closed ${team.name}`,
    async afterwards(): Promise<void> {
      classroom.dismiss((other) => other.code === code, new Refusal('unknown-room', `The host closed ${team.name}.`));
      await classroom.rooms.evict(code);
    },
  };
}

export async function compareTeam(seat: Seat, state: RoomState, record: ClassRecord, code: string): Promise<Ruling> {
  const { name } = otherTeam(seat, record, code);
  const decision = await seat.classroom.rooms.use(code, (room) => compare(state, room.state.timeline, name));
  return { ...decision, said: `laid ${name}’s run over the chart` };
}

function teamOf({ teams }: ClassRecord, code: string): Team {
  const team = teams.find((candidate) => candidate.code === code);
  if (!team) throw new Refusal('not-found', 'This class has no such team.');
  return team;
}

function otherTeam(seat: Seat, record: ClassRecord, code: string): Team {
  if (code === seat.code) throw new Refusal('bad-request', 'Go back to the class to do that.');
  return teamOf(record, code);
}
