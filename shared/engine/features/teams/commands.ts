// The commands on a class's teams. A team is a room of its own, which begins as a fork of another.

import { z } from 'zod';
import { teamName } from '../../../protocol/codes.ts';
import type { Result } from '../../../protocol/events.ts';
import { word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { message } from '../../../text/message.ts';
import type { Context } from '../../core/classroom.ts';
import { boardCommand, classCommand, type Permission } from '../../core/command.ts';
import { ownerOf, teamOf, updateTeam } from '../../core/membership.ts';
import { NO_CHANGE } from '../../core/outcome.ts';
import {
  HOST_ONLY,
  hostOnly,
  hostOrAnyoneWhenStuck,
  isFromHost,
  membersOnly,
  unlessLocked,
  unlessShutOut,
} from '../../core/permissions.ts';
import { checkSpace, spenderOf } from '../../shares/space.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys, newTeamRecord, type TeamRecord } from '../../storage/records.ts';
import { lessonStateOf } from '../lessons/lesson-state.ts';
import { unlessStepIsDoneElsewhere } from '../lessons/limits.ts';
import { boardProjection, PROJECTION } from '../projector/records.ts';
import { compare } from '../runs/commands.ts';
import { deleteBoard, forkRoom, stopTeams } from './boards.ts';

/** A new team shows on the class's screens, so the class's lock counts, unless a lesson's step sends students to teams. */
const mayFork: Permission = (context) => {
  const { state } = context.classroom;
  const { code, record } = state;
  const invited = record.teamsWhileLocked || lessonStateOf(state, code).place?.step.work === 'teams';
  const inTeam = context.code === code ? undefined : unlessLocked(context);
  return inTeam ?? (invited ? undefined : unlessLocked({ ...context, code })) ?? whyNoMoreTeams(state);
};

/** The most teams that one student may have started. */
const TEAMS_EACH = 5;

function whyNoMoreTeams({ record, env }: ClassState): Refusal | undefined {
  const limit = env.limits.teamsPerRoom;
  return record.teams.length < limit ? undefined : new Refusal('limit', 'limit.teams', { limit });
}

export const fork = boardCommand({
  fields: {},
  may: (context) => mayFork(context) ?? unlessStepIsDoneElsewhere(context, 'teams'),
  availability: { lessonControl: 'none', spoilsPrediction: true, needsClassmates: true },
  decide(context) {
    const { state, timeline, code: from } = context.room;
    const startedBy = isFromHost(context) ? undefined : spenderOf(state, context.sender).id;
    const result: Result = {};
    return {
      kind: 'records',
      result,
      write(tx) {
        const { teams } = state.record;
        const refusal = whyNoMoreTeams(state);
        if (refusal) throw refusal;
        if (startedBy && teams.filter((team) => team.startedBy === startedBy).length >= TEAMS_EACH)
          throw new Refusal('limit', 'limit.ownTeams', { limit: TEAMS_EACH });
        checkSpace(context, 'runs');
        const code = forkRoom(tx, context.room, { step: state.room(from).step });
        tx.update(keys.class, { teams: [...teams, { ...newTeamRecord(code, tx.by ? [tx.by.id] : []), startedBy }] });
        tx.post(from, message('feed.forked', { team: teamName(code), tick: timeline.tick }));
        result.code = code;
      },
    };
  },
});

export const joinTeam = classCommand({
  fields: {},
  may: unlessShutOut,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide({ classroom, code, sender }) {
    const team = teamOf(classroom.state, code);
    if (!team) throw new Refusal('bad-request', 'refused.notInTeam');
    const id = sender.participant?.id;
    if (id === undefined || team.members.includes(id)) return NO_CHANGE;
    return {
      kind: 'records',
      write: (tx) => updateTeam(tx, code, ({ members }) => ({ members: [...members, id] })),
      feed: message('feed.joinedTeam'),
    };
  },
});

/** Opens or closes a team to newcomers. A member sends it from inside the team, and the host may name any team. */
export const teamPolicy = classCommand({
  fields: { closed: z.boolean(), team: word.optional() },
  may: membersOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide(context, { closed, team: code = context.code }) {
    const team = findTeam(context, code);
    if (code !== context.code && !isFromHost(context)) throw HOST_ONLY;
    if (team.closed === closed) return NO_CHANGE;
    return {
      kind: 'records',
      write(tx) {
        updateTeam(tx, code, () => ({ closed }));
        tx.post(code, message(closed ? 'feed.shutTeam' : 'feed.openedTeam', { team: teamName(code) }));
      },
    };
  },
});

/** Anyone may leave. The host may drop any member, and a member those who joined later, so a newcomer cannot take over. */
export const dropMember = classCommand({
  fields: { participant: word, team: word.optional() },
  may: membersOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide(context, { participant, team: code = context.code }) {
    const { members } = findTeam(context, code);
    const [own, theirs] = [members.indexOf(context.sender.participant?.id ?? ''), members.indexOf(participant)];
    if (theirs < 0) return NO_CHANGE;
    if (!isFromHost(context) && (own < 0 || own > theirs)) throw HOST_ONLY;
    return {
      kind: 'records',
      write(tx) {
        updateTeam(tx, code, () => ({ members: members.filter((id) => id !== participant) }));
        tx.post(code, message(own === theirs ? 'feed.leftTeam' : 'feed.droppedMember'));
      },
    };
  },
});

export const pauseTeams = classCommand({
  fields: {},
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide: ({ classroom }) => ({
    kind: 'records',
    write: (tx) => stopTeams(classroom, tx),
    feed: message('feed.pausedTeams'),
  }),
});

export const recall = classCommand({
  fields: {},
  may: /* guard: host-only-command */ hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide: ({ classroom }) => ({
    kind: 'records',
    write(tx) {
      stopTeams(classroom, tx);
      tx.update(keys.class, { recalls: classroom.state.record.recalls + 1 });
      tx.put(PROJECTION, boardProjection(classroom));
    },
    feed: message('feed.recalled'),
  }),
});

export const hideTeam = classCommand({
  fields: { team: word, hidden: z.boolean() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide(context, { team: code, hidden }) {
    findTeam(context, code);
    return {
      kind: 'records',
      write: (tx) => updateTeam(tx, code, () => ({ hidden })),
      feed: message(hidden ? 'feed.hidTeam' : 'feed.showedTeam', { team: teamName(code) }),
    };
  },
});

export const closeTeam = classCommand({
  fields: { team: word },
  may: hostOrAnyoneWhenStuck,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  freesSpace: true,
  decide(context, { team: code }) {
    checkOtherTeam(context, code);
    return {
      kind: 'records',
      write: (tx) => deleteBoard(context.classroom.state, tx, code),
      feed: message('feed.closedTeam', { team: teamName(code) }),
    };
  },
});

export const compareTeam = boardCommand({
  fields: { team: word },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  async decide(context, { team: code }) {
    checkOtherTeam(context, code);
    const team = teamName(code);
    const overlay = await context.classroom.rooms.use(code, ({ timeline }) => compare(context.room, timeline, team));
    return { ...overlay, feed: message('feed.comparedTeam', { team }) };
  },
});

/** Returns the team with this code, or refuses if there is none. */
export function findTeam({ classroom }: Context, code: string): TeamRecord {
  const team = teamOf(classroom.state, code);
  if (!team) throw new Refusal('not-found', 'refused.unknownTeam');
  return team;
}

/** Checks that a code is that of another team, or of a student's own board. */
function checkOtherTeam(context: Context, code: string): void {
  if (code === context.code) throw new Refusal('bad-request', 'refused.inThatTeam');
  if (!ownerOf(context.classroom.state, code)) findTeam(context, code);
}
