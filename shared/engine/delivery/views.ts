// The view is all that a screen shows apart from the board. Each section is derived from the class's state, and is sent
// to its audience when it changes. A screen is never sent what it may not see.

import { dequal } from 'dequal/lite';
import { teamName } from '../../protocol/codes.ts';
import type { Packet } from '../../protocol/events.ts';
import type { FeedEntry, HostView, PersonalView, SharedView } from '../../protocol/view.ts';
import { Refusal } from '../../refusal.ts';
import { inWords } from '../../text/message.ts';
import type { Classroom, Context } from '../core/classroom.ts';
import { isLocked } from '../core/membership.ts';
import { identify, usesGeneratedNames } from '../core/participants.ts';
import { roleOf } from '../core/permissions.ts';
import type { Room } from '../core/room.ts';
import { broadcast, isHost, type Viewer } from '../core/viewer.ts';
import type { ClassState } from '../storage/class-state.ts';
import { type FeedRecord, keys } from '../storage/records.ts';
import { sendFrame } from './frames.ts';
import { statusOf } from './status.ts';

const SPACE_STEP = 100_000;

/** Returns the only sections that a tick can change by itself. */
function progressOf(room: Room): Pick<SharedView, 'upcoming' | 'status'> {
  return { upcoming: room.timeline.upcoming, status: statusOf(room) };
}

function forEveryone(room: Room, classroom: SharedView['classroom']): SharedView {
  const { state, code, controls } = room;
  const { settings, owner, catchUp } = state.room(code);
  const ownBoard = owner ? { owner, catchingUp: catchUp !== undefined, locked: isLocked(state, code) } : null;
  const remembered = Object.keys(settings);
  return { ...room.featureSections(room), ...progressOf(room), controls, remembered, classroom, ownBoard };
}

/** Returns the one section that is the same in all of a class's rooms. */
function classroomOf(state: ClassState): SharedView['classroom'] {
  const { lastTeam: _lastTeam, removed, teams, renames = 0, ...policies } = state.record;
  return {
    ...policies,
    generatedNames: usesGeneratedNames(state),
    namesVersion: `${renames} ${removed.length} ${policies.generatedNames}`,
    removed: removed.length,
    teams: teams.map(({ startedBy: _, ...team }) => ({
      ...team,
      name: inWords(teamName(team.code)),
      locked: state.get(keys.room(team.code))?.controls.locked ?? false,
    })),
  };
}

function spaceOf({ bytes, env }: ClassState): HostView['space'] {
  const step = Math.min(SPACE_STEP, Math.ceil(env.limits.bytesPerClass / 100));
  return { usedBytes: Math.ceil(bytes / step) * step, limitBytes: env.limits.bytesPerClass };
}

function forHosts(classroom: Classroom, viewer: Viewer): HostView {
  return { ...classroom.features.hostSections(classroom, viewer), space: spaceOf(classroom.state) };
}

const NOT_FOR_HOSTS: { [Section in keyof HostView]: null } = {
  space: null,
  workVersion: null,
  studentsVersion: null,
  signInRequests: null,
};

/** A cache of the barred commands by role, which is valid only while the class does not change. */
type Barred = Map<string, PersonalView['barred']>;

function forOne(context: Context, viewer: Viewer, known: Barred): PersonalView {
  const { state, features } = context.classroom;
  const role = roleOf(context);
  const barred = known.get(role) ?? reuseIfEqual(viewer.shown.barred, features.barredCommands(context));
  known.set(role, barred);
  const you = { id: viewer.participant.id, host: isHost(state, viewer) };
  return Object.assign(features.personalSections(context, viewer), { you, barred });
}

/** Returns the old object if it equals the new one, so that later comparisons for each screen succeed by identity. */
const reuseIfEqual = <T>(shown: T | undefined, now: T): T => (shown && dequal(shown, now) ? shown : now);

export function feedOf({ state, code }: Room): FeedEntry[] {
  return (state.get(keys.feed(code)) ?? []).map((entry) => entryOf(state, entry));
}

function entryOf(state: ClassState, { id, at, by, about, message: stored }: FeedRecord): FeedEntry {
  const what = about ? { ...stored, args: { ...stored.args, name: identify(state, about).name } } : stored;
  return { id, at, who: by && identify(state, by), text: inWords(what), ...what };
}

/** Brings every screen of a class into line with its state, and closes those that have no place in it any more. */
export function publishClass(classroom: Classroom): void {
  const { state, rooms, participants } = classroom;
  participants.followSignIns();
  for (const viewer of participants.viewers) {
    const reason = whyNotWelcome({ classroom, code: viewer.code, sender: viewer });
    if (reason) viewer.dismiss(reason);
  }
  const shared = classroomOf(state);
  for (const room of rooms.loaded()) {
    if (state.hasRoom(room.code)) publishRoom(room, shared);
    else void rooms.evict(room.code);
  }
  const barred: Barred = new Map();
  for (const viewer of participants.viewers) publishViewer(classroom, viewer, barred);
  participants.publish();
}

/** Publishes a change to one student's work. Only they, the hosts and the class's own room can see it, however many boards there are. */
export function publishWorkOf(classroom: Classroom, student: string): void {
  const { state, rooms, participants } = classroom;
  const own = participants.viewersOf(student);
  for (const code of new Set([state.code, ...own.map((viewer) => viewer.code)])) {
    const room = rooms.peek(code);
    if (room) publishSections(room, () => room.featureSections(room));
  }
  for (const viewer of participants.viewers)
    if (own.includes(viewer) || isHost(state, viewer)) publishViewer(classroom, viewer);
}

export function whyNotWelcome(context: Context): Refusal | undefined {
  const { classroom, code, sender } = context;
  const { state, features } = classroom;
  if (!state.hasRoom(code)) return new Refusal('unknown-room', 'refused.teamClosed', { team: teamName(code) });
  // A command may still be waiting when its device is signed out, and must not then act as the student.
  const { device, participant } = sender;
  if (device && participant && classroom.participants.devices.participantIdOf(device) !== participant.id)
    return new Refusal('signed-out', 'refused.signedOut');
  if (isHost(state, sender)) return undefined;
  if (state.record.removed.includes(sender.participant?.id ?? '')) return new Refusal('removed', 'refused.removed');
  return code === state.code ? undefined : features.whyNotInTeamRoom(context);
}

export function publishRoom(room: Room, classroom = classroomOf(room.state)): void {
  publishSections(room, () => forEveryone(room, classroom));
}

/** Sends the room's progress, which is all that ticks change in the view until they are stored. */
export function publishTicks(room: Room): void {
  publishSections(room, () => progressOf(room));
}

export function publishSpace({ state, participants }: Classroom): void {
  for (const viewer of participants.viewers) if (viewer.shown.space) show(viewer, { space: spaceOf(state) });
}

function publishSections(room: Room, sections: () => Partial<SharedView>): void {
  room.updateTimer();
  if (!room.state.hasRoom(room.code)) return;
  publishFeed(room);
  if (room.skipped > 0 && !room.controls.goal?.fast && !room.broken) room.guarded(() => sendFrame(room));
  const changed = update<Partial<SharedView>>(room.shown, sections());
  if (changed) broadcast(room.viewers, 'view', changed);
}

/** Sends a new feed entry by itself. Only a change to earlier entries, as after a rename, sends the whole feed. */
export function publishFeed(room: Room): void {
  const { state, shownFeed: shown } = room;
  const entries = state.get(keys.feed(room.code)) ?? NO_ENTRIES;
  const { generatedNames, removed } = state.record;
  const sameNames = generatedNames === shown?.generatedNames && removed === shown.removed;
  if (sameNames && entries === shown.entries) return;
  room.shownFeed = { entries, generatedNames, removed };
  const latest = entries.at(-1);
  if (
    latest &&
    sameNames &&
    entries.every((entry) => entry === latest || /* guard: changed-entries-sent */ shown.entries.includes(entry))
  ) {
    const { text, ...unworded } = entryOf(state, latest);
    const [withEnglish, without]: [Packet, Packet] = [
      ['entry', { ...unworded, text }],
      ['entry', unworded],
    ];
    for (const viewer of room.viewers) if (viewer.listening) viewer.send(viewer.wantsEnglish ? withEnglish : without);
  } else if (room.viewers.size > 0) broadcast(room.viewers, 'view', { feed: feedOf(room) });
}

const NO_ENTRIES: readonly FeedRecord[] = [];

export function publishViewer(classroom: Classroom, viewer: Viewer, barred: Barred = new Map()): void {
  const { state } = classroom;
  if (!state.hasRoom(viewer.code)) return;
  const own = forOne({ classroom, code: viewer.code, sender: viewer }, viewer, barred);
  show(
    viewer,
    Object.assign(own, /* guard: host-sections */ isHost(state, viewer) ? forHosts(classroom, viewer) : NOT_FOR_HOSTS),
  );
}

function show(viewer: Viewer, sections: Viewer['shown']): void {
  const { answers, drafts } = viewer.shown;
  const changed = update(viewer.shown, sections);
  if (!changed) return;
  for (const [section, before] of [
    ['answers', answers],
    ['drafts', drafts],
  ] as const) {
    const now = changed[section];
    if (!viewer.wantsEntries || !before || !now) continue;
    broadcast([viewer], 'ownWork', section, changedEntries(before, now));
    delete changed[section];
  }
  if (Object.keys(changed).length > 0) broadcast([viewer], 'view', changed);
}

function changedEntries(before: Record<number, unknown>, now: Record<number, unknown>): Record<number, unknown> {
  const ids = Object.keys({ ...before, ...now }).map(Number);
  return Object.fromEntries(ids.filter((id) => !dequal(before[id], now[id])).map((id) => [id, now[id] ?? null]));
}

/** Copies `now` into `shown`, and returns the sections that differed, if any did. */
function update<Sections extends object>(shown: Partial<Sections>, now: Sections): Partial<Sections> | undefined {
  let changed: Partial<Sections> | undefined;
  for (const section of Object.keys(now) as (keyof Sections)[]) {
    if (!dequal(shown[section], now[section])) changed = { ...changed, [section]: now[section] };
    shown[section] = now[section];
  }
  return changed;
}
