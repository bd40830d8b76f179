// The commands on a class's teams. A team is a room of its own, which begins as a fork of another.

import { z } from 'zod';
import { teamName } from '../../protocol/codes.ts';
import type { Result } from '../../protocol/events.ts';
import { word } from '../../protocol/parse.ts';
import { Refusal } from '../../refusal.ts';
import { message } from '../../text/message.ts';
import type { Context } from '../classroom.ts';
import { enrolInTeam, teamOf, updateTeam } from '../membership.ts';
import { checkRoomForRun, checkSpace } from '../space.ts';
import { STOPPED } from '../stepping.ts';
import { keys, newRoomRecord, newTeamRecord } from '../storage/records.ts';
import { forkOf } from '../team-caption.ts';
import { markDeleted, markUsed } from '../timeline/retention.ts';
import { boardCommand, classCommand, type Permission } from './command.ts';
import {
  HOST_ONLY,
  hostOnly,
  hostOrAnyoneWhenStuck,
  isFromHost,
  membersOnly,
  unlessLocked,
  unlessShutOut,
} from './permissions.ts';
import { compare, dropOverlays } from './runs.ts';

/** A new team shows on the class's screens, so the class's lock counts wherever it is started from. */
const mayFork: Permission = (context) => {
  const { code, record, env } = context.classroom.state;
  const limit = env.limits.teamsPerRoom;
  const inTeam = context.code === code ? undefined : unlessLocked(context);
  const locked = inTeam ?? (record.teamsWhileLocked ? undefined : unlessLocked({ ...context, code }));
  return locked ?? (record.teams.length >= limit ? new Refusal('limit', 'limit.teams', { limit }) : undefined);
};

/** The new team's run shares this one's past, so a fork copies and replays nothing. */
export const fork = boardCommand({
  fields: {},
  may: mayFork,
  decide({ room }) {
    const { state, timeline } = room;
    const { tick, ending } = timeline;
    const result: Result = {};
    return {
      result,
      write(tx) {
        const { teams, lastTeam } = state.record;
        checkSpace(state);
        checkRoomForRun(state);
        const code = `${state.code}-${lastTeam + 1}`;
        const run = timeline.branchRecord({ room: code, id: 1 }, message('start.copied', { tick }));
        tx.update(keys.class, {
          lastTeam: lastTeam + 1,
          teams: [...teams, newTeamRecord(code, tx.by ? [tx.by.id] : [])],
        });
        tx.put(keys.room(code), { ...newRoomRecord(run.id, room.controls.speed), fork: forkOf(room) });
        tx.put(keys.run(run), { ...run, ending: ending && ending.tick <= tick ? ending : null });
        markUsed(tx, run);
        tx.post(room.code, message('feed.forked', { team: teamName(code), tick }));
        result.code = code;
      },
    };
  },
});

export const joinTeam = classCommand({
  fields: {},
  may: unlessShutOut,
  decide({ classroom, code }) {
    if (!teamOf(classroom.state, code)) throw new Refusal('bad-request', 'refused.notInTeam');
    return { write: (tx) => enrolInTeam(tx, code) };
  },
});

/** A member sends it from inside the team. The host may name any team. */
export const teamPolicy = classCommand({
  fields: { closed: z.boolean(), team: word.optional() },
  may: membersOnly,
  decide(context, { closed, team: code = context.code }) {
    checkTeam(context, code);
    if (code !== context.code && !isFromHost(context)) throw HOST_ONLY;
    if (teamOf(context.classroom.state, code)?.closed === closed) return {};
    return {
      write(tx) {
        if (!isFromHost(context)) enrolInTeam(tx, code);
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
  decide(context, { participant, team: code = context.code }) {
    checkTeam(context, code);
    const members = teamOf(context.classroom.state, code)?.members ?? [];
    const [own, theirs] = [members.indexOf(context.sender.participant?.id ?? ''), members.indexOf(participant)];
    if (theirs < 0) return {};
    if (!isFromHost(context) && (own < 0 || own > theirs)) throw HOST_ONLY;
    return {
      write(tx) {
        updateTeam(tx, code, () => ({ members: members.filter((id) => id !== participant) }));
        tx.post(code, message(own === theirs ? 'feed.leftTeam' : 'feed.droppedMember'));
      },
    };
  },
});

/** It opens no team, so it reaches those that are only in the store, and those that are busy, at once. */
export const pauseTeams = classCommand({
  fields: {},
  may: hostOnly,
  decide: ({ classroom: { state, rooms } }) => ({
    write(tx) {
      for (const { code } of state.record.teams) {
        const { controls, run } = state.room(code);
        if (!controls.playing) continue;
        const tick = rooms.peek(code)?.timeline.tick ?? state.get(keys.run({ room: code, id: run }))?.tick ?? 0;
        tx.setControls(code, STOPPED, tick);
        tx.post(code, message('feed.pausedWithTeams', { tick }));
      }
    },
    feed: message('feed.pausedTeams'),
  }),
});

export const recall = classCommand({
  fields: {},
  may: hostOnly,
  decide: ({ classroom: { state } }) => ({
    write: (tx) => tx.update(keys.class, { recalls: state.record.recalls + 1 }),
    feed: message('feed.recalled'),
  }),
});

export const hideTeam = classCommand({
  fields: { team: word, hidden: z.boolean() },
  may: hostOnly,
  decide(context, { team: code, hidden }) {
    checkTeam(context, code);
    return {
      write: (tx) => updateTeam(tx, code, () => ({ hidden })),
      feed: message(hidden ? 'feed.hidTeam' : 'feed.showedTeam', { team: teamName(code) }),
    };
  },
});

export const closeTeam = classCommand({
  fields: { team: word },
  may: hostOrAnyoneWhenStuck,
  freesSpace: true,
  decide(context, { team: code }) {
    checkOtherTeam(context, code);
    const { state } = context.classroom;
    return {
      write(tx) {
        tx.update(keys.class, { teams: state.record.teams.filter((team) => team.code !== code) });
        for (const key of [keys.room(code), keys.feed(code), keys.overlay(code), keys.undo(code)]) tx.delete(key);
        dropOverlays(state, tx, (source) => source.room === code);
        for (const run of state.runs(code)) markDeleted(tx, run);
      },
      feed: message('feed.closedTeam', { team: teamName(code) }),
    };
  },
});

export const compareTeam = boardCommand({
  fields: { team: word },
  may: hostOnly,
  neverStale: true,
  async decide(context, { team: code }) {
    checkOtherTeam(context, code);
    const team = teamName(code);
    const overlay = await context.classroom.rooms.use(code, ({ timeline }) => compare(context.room, timeline, team));
    return { ...overlay, feed: message('feed.comparedTeam', { team }) };
  },
});

function checkTeam({ classroom }: Context, code: string): void {
  if (!teamOf(classroom.state, code)) throw new Refusal('not-found', 'refused.unknownTeam');
}

function checkOtherTeam(context: Context, code: string): void {
  if (code === context.code) throw new Refusal('bad-request', 'refused.inThatTeam');
  checkTeam(context, code);
}
