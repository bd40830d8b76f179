// The commands by which a device becomes a student: with their name, with their personal code, or with a host's approval.

import { z } from 'zod';
import type { Result } from '../../../protocol/events.ts';
import { filledLine, word } from '../../../protocol/parse.ts';
import { canonicalStudentCode, LONGEST_STUDENT_NAME, newStudentCode } from '../../../protocol/students.ts';
import { Refusal } from '../../../refusal.ts';
import { givenNameFirst } from '../../../text/names.ts';
import type { Classroom } from '../../core/classroom.ts';
import { classCommand } from '../../core/command.ts';
import { commit, SYSTEM_SENDER } from '../../core/commit.ts';
import type { RecordsOutcome } from '../../core/outcome.ts';
import { isPublic, nameOnWork } from '../../core/participants.ts';
import { anyone, GENERATED_NAMES, HOST_ONLY, hostOnly, isFromHost } from '../../core/permissions.ts';
import { checkSpace } from '../../shares/space.ts';
import { keys, type Participant, type StudentRecord } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { notePresent } from '../lessons/presence.ts';
import { checkNotHostsName, PUBLIC_ROOM } from '../people/commands.ts';
import { setVisits, visitsOf } from './attendance.ts';
import {
  addStudent,
  hasRoster,
  newId,
  renameInFeeds,
  retireVisitor,
  studentOf,
  studentsIn,
  studentsNamed,
  withName,
} from './enrolment.ts';
import { MOST_DEVICES, prepareMerge } from './merge.ts';

/** A device that is signing in. `was` is the participant that it has been until now, if it has joined the class. */
interface Applicant {
  classroom: Classroom;
  device: string;
  was: Participant | undefined;
}

export const signIn = classCommand({
  fields: { name: filledLine(LONGEST_STUDENT_NAME).optional(), code: word.optional() },
  may: anyone,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide(context, { name, code }) {
    const { classroom, sender } = context;
    const { participant: was, device } = sender;
    if (!was || !device || (name === undefined) === (code === undefined))
      throw new Refusal('bad-request', 'refused.nameOrCode');
    if (name === undefined) return withCode({ classroom, device, was }, code ?? '');
    checkSpace(context, 'essentials');
    return byName({ classroom, device, was }, givenNameFirst(name) || name);
  },
});

/** Signs in a device that has no screen in the class, and may not be allowed one yet. It resolves to the student's name. */
export async function signInFromOutside(classroom: Classroom, device: string, code: string): Promise<string> {
  const { state, participants } = classroom;
  await commit({ classroom, code: state.code, sender: SYSTEM_SENDER }, () =>
    withCode({ classroom, device, was: undefined }, code),
  );
  return nameOnWork(state, studentOf(state, participants.devices.participantIdOf(device)).participant);
}

function withCode(applicant: Applicant, typed: string): Promise<RecordsOutcome> {
  const { classroom, device, was } = applicant;
  const { state, participants } = classroom;
  participants.devices.checkMayGuess(device);
  const student = studentsIn(state).find(({ code }) => code === canonicalStudentCode(typed));
  if (!student) {
    participants.devices.countWrongGuess(device);
    throw new Refusal('not-found', 'refused.unknownStudentCode');
  }
  // Work that was done on this device under no name may be someone else's, so a code does not take it along.
  return becomeStudent(applicant, student, was !== undefined && !state.get(keys.student(was.id)));
}

async function byName(applicant: Applicant & { was: Participant }, name: string): Promise<RecordsOutcome> {
  const { classroom, device, was } = applicant;
  const { state, participants } = classroom;
  const roster = hasRoster(state);
  if (isPublic(state)) throw PUBLIC_ROOM;
  if (state.record.generatedNames && !roster) throw GENERATED_NAMES;
  const named = studentsNamed(studentsIn(state), name);
  const [only] = named.length === 1 ? named : [];
  const self = named.find(({ participant }) => participant.id === was.id);
  // The page takes a new token to be someone else. A program that does not is limited as a guesser of codes is.
  const changesStudent = !self && !isNameless(applicant);
  if (changesStudent) {
    participants.devices.checkMayGuess(device);
    participants.devices.countWrongGuess(device);
  }
  // The single file has no host to ask, and its user could open the browser's storage anyway.
  const isNameEnough = /* guard: taken-name-waits */ only?.unclaimed || state.env.singleUser;
  const match = self ?? (isNameEnough ? only : undefined);
  if (match) return becomeStudent(applicant, match, isNameless(applicant));
  if (!roster) await checkNotHostsName(classroom, was.id, name);
  if (!roster && named.length === 0 && !(changesStudent && state.record.closed))
    return becomeNewStudent(applicant, name);
  // A name that is not on the roster waits just as a taken one does, so that nobody can find out who is on it.
  return {
    kind: 'records',
    result: { waiting: true },
    stored: () => participants.signInRequests.set(device, { id: newId(classroom), name, asker: was }),
  };
}

/** Returns whether the applicant is a visitor, or a student who has never given a name. Their work goes with them. */
function isNameless({ classroom: { state }, was }: Applicant): boolean {
  return was !== undefined && /* guard: named-work-stays */ !state.get(keys.student(was.id))?.participant.name;
}

async function becomeStudent(
  applicant: Applicant,
  student: StudentRecord,
  bringsWork: boolean,
): Promise<RecordsOutcome> {
  const { classroom, was } = applicant;
  const { state } = classroom;
  const { participant } = student;
  if (state.record.removed.includes(participant.id)) throw new Refusal('removed', 'refused.removed');
  const merges = was !== undefined && bringsWork && was.id !== participant.id;
  // Someone who takes an entry on the roster keeps the id that they have had so far, and with it any animal that they play.
  const keepsId = merges && student.unclaimed;
  const merge = merges
    ? await prepareMerge(
        { classroom },
        keepsId ? { from: participant, to: was, nameOf: 'from' } : { from: was, to: participant, nameOf: 'to' },
      )
    : undefined;
  const visits = await Promise.all((merges ? [was, participant] : [participant]).map(({ id }) => visitsOf(state, id)));
  return {
    kind: 'records',
    result: { code: student.code },
    folders: merge?.folders,
    write(tx) {
      merge?.write(tx);
      attachDevice(tx, applicant, keepsId ? was.id : participant.id, visits.flat());
    },
    stored: () => dropRequest(applicant),
  };
}

async function becomeNewStudent(applicant: Applicant & { was: Participant }, name: string): Promise<RecordsOutcome> {
  const { classroom, was } = applicant;
  const { state, participants } = classroom;
  const base = isNameless(applicant) ? was : participants.newParticipant(newId(classroom));
  const visits = await visitsOf(state, base.id);
  const result: Result = {};
  return {
    kind: 'records',
    result,
    write(tx) {
      const participant = withName(studentsIn(tx), base, name);
      const key = keys.student(base.id);
      result.code = (tx.get(key) ?? addStudent(state, tx, participant, {})).code;
      tx.update(key, { participant });
      renameInFeeds(tx, base.id, participant);
      attachDevice(tx, applicant, base.id, visits);
    },
    stored: () => dropRequest(applicant),
  };
}

/** Signs a device in as one student and out as any other, and counts that as a visit. */
function attachDevice(tx: Transaction, { classroom, device, was }: Applicant, id: string, visits: number[]): void {
  for (const { participant, devices } of studentsIn(tx))
    if (devices.includes(device))
      tx.update(keys.student(participant.id), { devices: devices.filter((other) => other !== device) });
  const devices = [...studentOf(tx, id).devices, device].slice(-MOST_DEVICES);
  tx.update(keys.student(id), { devices, unclaimed: undefined, signedIn: true });
  setVisits(tx, id, [...visits, tx.at]);
  notePresent(tx, id);
  // This record shows that the device has joined, which lets it past the limit on guessing classes' codes.
  if (!was) retireVisitor(tx, classroom.participants.newParticipant(device));
}

function dropRequest({ classroom, device }: Applicant): void {
  classroom.participants.signInRequests.delete(device);
}

/** Finds a request by its id. A device that types another name gets another id, so a host allows only what they read. */
function waitingRequest({ participants }: Classroom, id: string): { device: string; name: string; asker: Participant } {
  const [device, request] = [...participants.signInRequests].find(([, one]) => one.id === id && !one.declined) ?? [];
  if (!device || !request || participants.devices.participantIdOf(device) !== request.asker.id)
    throw new Refusal('stale', 'refused.nobodyWaiting');
  return { device, name: request.name, asker: request.asker };
}

/**
 * Lets in someone who is waiting: as the student named, or with `null` as a new student. By default, as the only match.
 * `signOutOthers` is for a name that the wrong person took, and gives that student a new code too.
 */
export const allowSignIn = classCommand({
  fields: { request: word, student: word.nullish(), signOutOthers: z.boolean().optional() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  async decide({ classroom }, { request, student: chosen, signOutOthers }) {
    const { state } = classroom;
    const { device, name, asker } = waitingRequest(classroom, request);
    const applicant = { classroom, device, was: asker };
    const named = studentsNamed(studentsIn(state), name);
    if (chosen === undefined && named.length > 1) throw new Refusal('bad-request', 'refused.whichStudent');
    const student = chosen === undefined ? named[0] : chosen === null ? undefined : studentOf(state, chosen);
    if (!student) return becomeNewStudent(applicant, name);
    const outcome = await becomeStudent(applicant, student, isNameless(applicant));
    if (!signOutOthers || student.unclaimed) return outcome;
    const code = newStudentCode(state.env.secrets.randomBelow);
    return {
      ...outcome,
      result: { code },
      write(tx) {
        outcome.write?.(tx);
        tx.update(keys.student(student.participant.id), { code, devices: [device] });
      },
    };
  },
});

/** Ends a wait for a host. A host may decline any request, and a device may withdraw its own by naming none. */
export const declineSignIn = classCommand({
  fields: { request: word.optional() },
  may: anyone,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide(context, { request: id }) {
    const { classroom, sender } = context;
    const { signInRequests } = classroom.participants;
    if (id === undefined) return { kind: 'records', stored: () => signInRequests.delete(sender.device ?? '') };
    if (!isFromHost(context)) throw HOST_ONLY;
    const { device, name, asker } = waitingRequest(classroom, id);
    return { kind: 'records', stored: () => signInRequests.set(device, { id, name, asker, declined: true }) };
  },
});
