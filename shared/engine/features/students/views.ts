// What screens and hosts are told of a class's students. Only a host is ever told of more than one.

import type { SignInRequest, StudentListing, Whoami } from '../../../protocol/students.ts';
import type { HostView, PersonalView } from '../../../protocol/view.ts';
import { partsOfName } from '../../../text/names.ts';
import type { Classroom, Context } from '../../core/classroom.ts';
import { fullName, isPublic, nameOnWork } from '../../core/participants.ts';
import { isFromHost } from '../../core/permissions.ts';
import { isHost, type Viewer } from '../../core/viewer.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { cachedUntilChanged } from '../../storage/folder-cache.ts';
import { keys, type StudentRecord } from '../../storage/records.ts';
import { visitsOf } from './attendance.ts';
import { comparableName, hasRoster, studentsIn, studentsNamed } from './enrolment.ts';

const MOST_REQUESTS_SHOWN = 40;
const MOST_CANDIDATES = 4;
const MOST_NAMES_CACHED = 1000;

export function signInSections(
  { state, participants }: Classroom,
  viewer: Viewer,
): Pick<PersonalView, 'student' | 'signIn'> {
  if (viewer.projector) return { student: null, signIn: null };
  const { id } = viewer.participant;
  const record = state.get(keys.student(id));
  const student = record ? { name: nameOnWork(state, record.participant), code: record.code } : null;
  const request = participants.signInRequests.get(viewer.device);
  if (request) return { student, signIn: request.declined ? 'declined' : 'waiting' };
  if (record?.participant.name || isHost(state, viewer) || isPublic(state)) return { student, signIn: null };
  if (hasRoster(state)) return { student, signIn: 'needed-for-roster' };
  return { student, signIn: state.record.generatedNames ? null : 'needed' };
}

export function studentSectionsForHost(
  { state, participants }: Classroom,
  { projector }: Viewer,
): Pick<HostView, 'studentsVersion' | 'signInRequests'> {
  if (projector) return { studentsVersion: null, signInRequests: null };
  const waiting = [...participants.signInRequests.values()].filter(({ declined }) => !declined);
  return {
    studentsVersion: state.versionOf(keys.student('')),
    signInRequests: waiting.slice(-MOST_REQUESTS_SHOWN).map(({ id, asker, name }) => ({
      id,
      participant: asker.id,
      name,
      ...cachedCandidates(state, name),
    })),
  };
}

type Candidates = Pick<SignInRequest, 'isTaken' | 'candidates'>;
const candidatesByName = cachedUntilChanged(keys.student(''), () => new Map<string, Candidates>());

/** Comparing names is slow, and a host's view is worked out after every command, so the results are cached. */
function cachedCandidates(state: ClassState, name: string): Candidates {
  const byName = candidatesByName(state);
  if (byName.size >= MOST_NAMES_CACHED) byName.clear();
  const candidates = byName.get(name) ?? candidatesFor(state, name);
  byName.set(name, candidates);
  return candidates;
}

/** Returns the students who have this name or, if none has, those who share the most parts of it. */
function candidatesFor(state: ClassState, name: string): Candidates {
  const typed = partsOfName(name);
  const sharedParts = (student: StudentRecord): number =>
    comparableName(student).parts.filter((part) => typed.includes(part)).length;
  const students = studentsIn(state);
  const named = studentsNamed(students, name);
  const most = Math.max(1, ...students.map(sharedParts));
  const candidates = (named.length > 0 ? named : students.filter((student) => sharedParts(student) === most))
    .slice(0, MOST_CANDIDATES)
    .map(({ participant, schoolId }) => ({ id: participant.id, name: fullName(participant), schoolId }));
  return { isTaken: named.length > 0, candidates };
}

export async function listStudents({ classroom: { state } }: Context): Promise<StudentListing[]> {
  const listed: StudentListing[] = [];
  for (const { participant, schoolId, code, onRoster, unclaimed } of studentsIn(state)) {
    const { id } = participant;
    if (listed.length % 50 === 49) await state.turn();
    listed.push({
      id,
      name: nameOnWork(state, participant),
      schoolId,
      code,
      onRoster: Boolean(onRoster),
      claimed: !unclaimed,
      removed: state.record.removed.includes(id),
      visits: await visitsOf(state, id),
    });
  }
  return listed.sort((a, b) => a.name.localeCompare(b.name));
}

export function whoami(context: Context): Whoami {
  const { state } = context.classroom;
  const student = state.get(keys.student(context.sender.participant?.id ?? ''));
  return { host: isFromHost(context), student: student ? nameOnWork(state, student.participant) : null };
}
