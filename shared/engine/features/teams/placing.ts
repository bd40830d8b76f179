// The commands by which a host puts students into teams.

import { z } from 'zod';
import { teamName } from '../../../protocol/codes.ts';
import { LARGEST_TEAM } from '../../../protocol/constants.ts';
import { word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { message } from '../../../text/message.ts';
import { boardCommand, classCommand } from '../../core/command.ts';
import { hostInClassRoom, hostOnly } from '../../core/permissions.ts';
import { checkSpace } from '../../shares/space.ts';
import { keys, newTeamRecord } from '../../storage/records.ts';
import { lessonStateOf, PREDICTING } from '../lessons/lesson-state.ts';
import { whyStepIsElsewhere } from '../lessons/limits.ts';
import { participantOf } from '../people/commands.ts';
import { PROJECTION } from '../projector/records.ts';
import { forkRoom, stopTeams } from './boards.ts';
import { findTeam } from './commands.ts';

/** Deals the students who are here, at random, into new teams on copies of the class's board. Earlier teams are emptied and paused. */
export const dealTeams = boardCommand({
  fields: { size: z.int().min(1).max(LARGEST_TEAM) },
  may: hostInClassRoom,
  availability: { lessonControl: 'none', spoilsPrediction: true, needsClassmates: true },
  neverStale: true,
  decide(context, { size }) {
    const { classroom, room } = context;
    const { state, code } = room;
    const { limits, secrets } = state.env;
    return {
      kind: 'records',
      write(tx) {
        if (lessonStateOf(state, code).predicting === 'class') throw PREDICTING;
        const students = classroom.participants.people().flatMap(({ id, host }) => (host ? [] : id));
        if (students.length === 0) throw new Refusal('bad-request', 'refused.nobodyToDeal');
        const groups = dealInto(students, size, secrets.randomBelow);
        if (state.record.teams.length + groups.length > limits.teamsPerRoom)
          throw new Refusal('limit', 'limit.dealtTeams', { count: groups.length, limit: limits.teamsPerRoom });
        checkSpace(context, 'lesson');
        stopTeams(
          classroom,
          tx,
          state.record.teams.map((team) => team.code),
        );
        const dealt = groups.map((members) =>
          newTeamRecord(forkRoom(tx, room, { step: state.room(code).step }), members),
        );
        tx.update(keys.class, { teams: [...state.record.teams.map((team) => ({ ...team, members: [] })), ...dealt] });
        // In a step that is done elsewhere, the teams are only made ready, and the class goes on as it was.
        if (!whyStepIsElsewhere(state, code, 'teams')) tx.put(PROJECTION, { shows: 'team-boards' });
        tx.post(code, message('feed.dealtTeams', { count: dealt.length }));
      },
    };
  },
});

/** Shuffles people into groups as near to `size` as can be, which differ in size by one at most. */
export function dealInto(people: readonly string[], size: number, randomBelow: (limit: number) => number): string[][] {
  const left = [...people];
  const shuffled = people.flatMap(() => left.splice(randomBelow(left.length), 1));
  // Nobody is left alone unless the teams are meant to be of one.
  const most = size === 1 ? people.length : Math.floor(people.length / 2);
  const length = Math.max(1, Math.min(most, Math.round(people.length / size)));
  return Array.from({ length }, (_, group) => shuffled.filter((_, place) => place % length === group));
}

/** Makes someone a member of this team and no other, or of none if `team` is null. */
export const moveMember = classCommand({
  fields: { participant: word, team: word.nullable() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  async decide(context, { participant: id, team: code }) {
    const { state } = context.classroom;
    if (code !== null) findTeam(context, code);
    await participantOf(context.classroom, id);
    const teams = state.record.teams.map((team) => {
      const others = team.members.filter((member) => member !== id);
      if (team.code !== code) return { ...team, members: others };
      return others.length < team.members.length ? team : { ...team, members: [...others, id] };
    });
    return {
      kind: 'records',
      write: (tx) => tx.update(keys.class, { teams }),
      feed: code ? message('feed.movedMember', { team: teamName(code) }) : message('feed.droppedMember'),
    };
  },
});
