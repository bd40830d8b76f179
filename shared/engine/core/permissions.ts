// The rules that commands share about who may send them.

import { Refusal } from '../../refusal.ts';
import { hasUsedShare, spenderOf } from '../shares/space.ts';
import { keys } from '../storage/records.ts';
import type { Context } from './classroom.ts';
import type { Permission } from './command.ts';
import { isLocked, isMember, teamOf } from './membership.ts';
import { isHost } from './viewer.ts';

// Permissions are checked for every command on every screen, so each refusal is made only once.
export const HOST_ONLY = new Refusal('host-only', 'refused.hostOnly');
export const GENERATED_NAMES = new Refusal('locked', 'refused.generatedNames');
const LOCKED = new Refusal('locked', 'refused.locked');
const NOT_MEMBER = new Refusal('locked', 'refused.notMember');
const TEAM_SHUT = new Refusal('locked', 'refused.teamShut');
const IN_TEAM = new Refusal('bad-request', 'refused.fromClassRoom');

export const isFromHost = ({ classroom, sender }: Context): boolean => isHost(classroom.state, sender);

/**
 * Returns a cache key for the sender's role. People in a class with the same role are barred from the same commands.
 */
export function roleOf(context: Context): string {
  const { classroom, code, sender } = context;
  const team = teamOf(classroom.state, code);
  const inTeam = team && isMember(team, sender);
  return `${code} ${isFromHost(context)} ${inTeam} ${isOverShare(context)}`;
}

export function isOverShare({ classroom: { state }, code, sender }: Context): boolean {
  return hasUsedShare(state, code, spenderOf(state, sender));
}

export const hostOnly: Permission = (context) => (isFromHost(context) ? undefined : HOST_ONLY);

export const hostInClassRoom: Permission = (context) =>
  hostOnly(context) ?? (context.code === context.classroom.state.code ? undefined : IN_TEAM);

export const anyone: Permission = () => undefined;

export const unlessLocked: Permission = (context) =>
  isLocked(context.classroom.state, context.code) && !isFromHost(context) ? LOCKED : undefined;

/** Refuses non-members in a closed team, apart from hosts. Outside a team, it lets everyone through. */
export const unlessShutOut: Permission = (context) => {
  const team = teamOf(context.classroom.state, context.code);
  return team?.closed && !isMember(team, context.sender) && !isFromHost(context) ? TEAM_SHUT : undefined;
};

export const membersOnly: Permission = (context) => {
  const team = teamOf(context.classroom.state, context.code);
  const onlooker = team && !isMember(team, context.sender) && !isFromHost(context);
  return unlessShutOut(context) ?? (onlooker ? NOT_MEMBER : undefined);
};

/** The permission for any command that changes what a room's screens show. */
export const mayControlRoom: Permission = (context) => membersOnly(context) ?? unlessLocked(context);

export const unlessGeneratedNames: Permission = ({ classroom }) =>
  classroom.state.record.generatedNames ? GENERATED_NAMES : undefined;

/** Allows only a host, except that in a class that has no host and is at a limit, anyone may free space. */
export const hostOrAnyoneWhenStuck: Permission = (context) => {
  const { state } = context.classroom;
  return !state.get(keys.hostKeyHash) && (state.full || state.hasAllItsRuns) ? undefined : hostOnly(context);
};
