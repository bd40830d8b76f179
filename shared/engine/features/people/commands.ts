// The commands that manage a class and its people. None of them waits in a room's queue.

import { z } from 'zod';
import { LONGEST_NAME, LONGEST_ROOM_NAME } from '../../../protocol/constants.ts';
import { oneLine, parse, word } from '../../../protocol/parse.ts';
import { LONGEST_STUDENT_NAME } from '../../../protocol/students.ts';
import { Refusal } from '../../../refusal.ts';
import { allOf, message } from '../../../text/message.ts';
import { claimsToBeHost, looksLike } from '../../../text/names.ts';
import type { Classroom } from '../../core/classroom.ts';
import { classCommand, type Permission } from '../../core/command.ts';
import { NO_CHANGE } from '../../core/outcome.ts';
import { isPublic } from '../../core/participants.ts';
import { HOST_ONLY, hostOnly, isFromHost, unlessGeneratedNames } from '../../core/permissions.ts';
import { isHost } from '../../core/viewer.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys, type Participant } from '../../storage/records.ts';
import { teacherIdOf } from '../../storage/teacher-records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { freezeResults } from '../lessons/progress.ts';
import { PROJECTION } from '../projector/records.ts';
import { hasRoster, renameInFeeds, studentsIn, withName } from '../students/enrolment.ts';

export const lock = classCommand({
  fields: { locked: z.boolean() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide: (_, { locked }) => ({
    kind: 'records',
    controls: { locked },
    feed: message(locked ? 'feed.locked' : 'feed.unlocked'),
  }),
});

export const nameRoom = classCommand({
  fields: { name: oneLine(LONGEST_ROOM_NAME) },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide: (_, { name }) => ({
    kind: 'records',
    write: (tx) => tx.update(keys.class, { name: name || null }),
    feed: message('feed.namedRoom'),
  }),
});

export const PUBLIC_ROOM = new Refusal('locked', 'refused.namesInOpenRoom');
const SIGN_IN_INSTEAD = new Refusal('locked', 'refused.signInInstead');

const mayRename: Permission = (context) => {
  const { state } = context.classroom;
  if (isPublic(state)) return PUBLIC_ROOM;
  if (hasRoster(state)) return isFromHost(context) ? undefined : SIGN_IN_INSTEAD;
  return unlessGeneratedNames(context);
};

/** Changes a name. A student who has signed in cannot change theirs, since their work would go under the new one. */
export const rename = classCommand({
  fields: { name: oneLine(LONGEST_STUDENT_NAME), participant: word.optional() },
  may: mayRename,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  async decide(context, { name, participant: id = context.sender.participant?.id ?? '' }) {
    const { classroom, sender } = context;
    const { state, participants } = classroom;
    const student = state.get(keys.student(id));
    if (id !== sender.participant?.id && !isFromHost(context)) throw HOST_ONLY;
    if (!isFromHost(context)) {
      if (student?.signedIn) throw SIGN_IN_INSTEAD;
      parse(oneLine(LONGEST_NAME), name, message('input.command'));
      if (name) await checkNotHostsName(classroom, id, name);
    }
    const renamed = withName(studentsIn(state), await participantOf(classroom, id), name || null);
    return {
      kind: 'records',
      write(tx) {
        if (student) tx.update(keys.student(id), { participant: renamed });
        else tx.replace(keys.participant(id), renamed);
        renameInFeeds(tx, id, renamed);
      },
      stored: () => participants.replace(renamed),
    };
  },
});

export const remove = classCommand({
  fields: { participant: word },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  async decide({ classroom }, { participant: id }) {
    const { state, participants } = classroom;
    const about = await participantOf(classroom, id);
    if (participants.viewersOf(id).some((viewer) => isHost(state, viewer))) {
      throw new Refusal('bad-request', 'refused.removeHost');
    }
    return {
      kind: 'records',
      write: (tx) => setRemoved(state, tx, [...new Set([...state.record.removed, id])]),
      feed: message('feed.removed', { name: about.alias }),
      about,
    };
  },
});

export const readmit = classCommand({
  fields: {},
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide: ({ classroom }) => ({
    kind: 'records',
    write: (tx) => setRemoved(classroom.state, tx, []),
    feed: message('feed.readmitted'),
  }),
});

function setRemoved(state: ClassState, tx: Transaction, removed: string[]): void {
  freezeResults(state, tx);
  tx.update(keys.class, { removed });
}

const choice = z.boolean().optional();
const POLICIES = {
  closed: choice,
  generatedNames: choice,
  teamsWhileLocked: choice,
  teamsLocked: choice,
  playersUnnamed: choice,
};

export const policy = classCommand({
  fields: POLICIES,
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide({ classroom: { state } }, chosen) {
    const names = (Object.keys(POLICIES) as (keyof typeof POLICIES)[]).filter(
      (name) => chosen[name] === !state.record[name],
    );
    if (names.length === 0) return NO_CHANGE;
    const changes = allOf(names.map((name) => message(`feed.${name}.${chosen[name] ? 'on' : 'off'}`)));
    return {
      kind: 'records',
      write(tx) {
        tx.update(keys.class, Object.fromEntries(names.map((name) => [name, chosen[name]])));
        if (chosen.teamsWhileLocked) tx.put(PROJECTION, { shows: 'team-boards' });
      },
      feed: message('feed.policy', { changes }),
    };
  },
});

export const newHostKey = classCommand({
  fields: {},
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide({ classroom: { state, participants }, sender }) {
    const hostKey = state.env.secrets.newKey();
    const hash = state.env.secrets.hash(hostKey);
    // The sender's other tabs, such as the projector, stay host.
    const tabs = participants.viewersOf(sender.participant?.id ?? '').filter((viewer) => isHost(state, viewer));
    return {
      kind: 'records',
      write(tx) {
        tx.put(keys.hostKeyHash, hash);
        // A teacher who replaces the key of a class that has no teacher becomes its teacher, and so stays a host.
        const teacher = tx.get(keys.teacher) ?? teacherIdOf(sender.teacherKey);
        if (teacher) tx.put(keys.teacher, teacher);
      },
      stored() {
        for (const tab of tabs) tab.keyHash = hash;
      },
      result: { hostKey },
    };
  },
});

export const deleteRoom = classCommand({
  fields: {},
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  freesSpace: true,
  decide({ classroom, code }) {
    if (code !== classroom.state.code) throw new Refusal('bad-request', 'refused.deleteTeam');
    return { kind: 'delete-class' };
  },
});

export async function checkNotHostsName({ state, participants }: Classroom, id: string, name: string): Promise<void> {
  const here = participants.people().flatMap((person) => (person.host ? person.id : []));
  const ids = [...new Set([...here, ...(state.get(keys.hosts) ?? [])])].filter((other) => other !== id);
  const hosts = await Promise.all(ids.map((host) => participants.find(host)));
  const taken = hosts.some((host) => host && looksLike(name, host.name ?? host.alias));
  if (taken || claimsToBeHost(name)) throw new Refusal('bad-request', 'refused.hostsName');
}

export async function participantOf({ participants }: Classroom, id: string): Promise<Participant> {
  const participant = /^[\w-]+$/.test(id) ? await participants.find(id) : undefined;
  if (!participant) throw new Refusal('not-found', 'refused.unknownParticipant');
  return participant;
}
