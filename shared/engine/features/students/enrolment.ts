// Makes students of a class's participants, and names them.

import { newStudentCode } from '../../../protocol/students.ts';
import { Refusal } from '../../../refusal.ts';
import { nameKey, partsOfName } from '../../../text/names.ts';
import type { Classroom, Context } from '../../core/classroom.ts';
import type { RecordsOutcome } from '../../core/outcome.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { cachedUntilChanged } from '../../storage/folder-cache.ts';
import { type FeedRecord, keys, type Participant, type Records, type StudentRecord } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';

/** A class's students, and their answers to the latest assignment, are all in memory. */
export const MOST_STUDENTS = 1500;

/** Returns a random id, for a student who does not take theirs from a device or for a request to sign in. */
export function newId({ state: { env } }: Classroom): string {
  return Array.from({ length: 16 }, () => env.secrets.randomBelow(36).toString(36)).join('');
}

export function studentsIn(records: Records): StudentRecord[] {
  return [...records.all(keys.student('')).values()];
}

export function studentOf(records: Records, id: string): StudentRecord {
  const student = records.get(keys.student(id));
  if (!student) throw new Refusal('not-found', 'refused.unknownParticipant');
  return student;
}

/** Returns whether the class has a roster. It is cached, since every screen asks after every command. */
export const hasRoster = cachedUntilChanged(keys.student(''), (state) =>
  studentsIn(state).some(({ onRoster }) => onRoster),
);

const knownNames = new WeakMap<Participant, { parts: string[]; key: string }>();

/** Returns the parts of a student's name and its key. They are cached, since working them out is slow. */
export function comparableName({ participant }: StudentRecord): { parts: string[]; key: string } {
  const known = knownNames.get(participant);
  if (known) return known;
  const parts = participant.name === null ? [] : partsOfName(participant.name);
  const name = { parts, key: parts.join(' ') };
  knownNames.set(participant, name);
  return name;
}

/** Returns those of the students who have this name, whatever its case, accents or order. */
export function studentsNamed(students: readonly StudentRecord[], name: string): StudentRecord[] {
  const key = nameKey(name);
  return students.filter((student) => student.participant.name !== null && comparableName(student).key === key);
}

/** Adds a student. A caller that adds many passes the class's `students`, which this then keeps up to date. */
export function addStudent(
  { env }: ClassState,
  tx: Transaction,
  participant: Participant,
  fields: Partial<StudentRecord>,
  students = studentsIn(tx),
): StudentRecord {
  if (students.length >= MOST_STUDENTS) throw new Refusal('limit', 'limit.authors', { limit: MOST_STUDENTS });
  const student = {
    participant: withName(students, participant, participant.name),
    code: newStudentCode(env.secrets.randomBelow),
    devices: [],
    ...fields,
  };
  students.push(student);
  tx.put(keys.student(participant.id), student);
  retireVisitor(tx, participant);
  return student;
}

/** Takes someone off the class's list for good. Their work must have been moved or erased. */
export function removeEntry(tx: Transaction, participant: Participant): void {
  const { id } = participant;
  const student = tx.get(keys.student(id));
  if (student && !student.unclaimed) tx.put(keys.retiredIds, [...(tx.get(keys.retiredIds) ?? []), id]);
  tx.delete(keys.student(id));
  tx.erase(keys.attendance(id));
  retireVisitor(tx, participant);
}

/** Leaves only a visitor's generated name and colour in their record. */
export function retireVisitor(tx: Transaction, { id, alias, colour }: Participant): void {
  tx.replace(keys.participant(id), { id, alias, colour, name: null, gone: true });
}

/** Returns a participant under a name, with the lowest number that no other student of that name has. */
export function withName(
  students: readonly StudentRecord[],
  { id, alias, colour }: Participant,
  name: string | null,
): Participant {
  const others = name === null ? [] : studentsNamed(students, name).filter(({ participant }) => participant.id !== id);
  const taken = others.map(({ participant }) => participant.namesake ?? 1);
  let namesake = 1;
  while (taken.includes(namesake)) namesake++;
  return { id, alias, colour, name, ...(namesake > 1 && { namesake }) };
}

/** Rewrites the feeds' entries that are by or about someone, so that they name `now`. */
export function renameInFeeds(tx: Transaction, id: string, now: Participant): void {
  const inEntry = (entry: FeedRecord): FeedRecord => ({
    ...entry,
    ...(entry.by?.id === id && { by: { ...now, ...(entry.by.host && { host: true }) } }),
    ...(entry.about?.id === id && { about: now }),
  });
  for (const [code, feed] of tx.all(keys.feed(''))) tx.put(keys.feed(code), feed.map(inEntry));
  tx.update(keys.class, { renames: (tx.get(keys.class)?.renames ?? 0) + 1 });
}

/** Returns the outcome of storing some of the sender's work. A visitor is enrolled as a student first. */
export function withSenderEnrolled(
  { classroom: { state }, sender }: Context,
  write: (tx: Transaction) => void,
): RecordsOutcome {
  const { participant, device } = sender;
  return {
    kind: 'records',
    write(tx) {
      if (participant && device && !tx.get(keys.student(participant.id))) {
        addStudent(state, tx, participant, { devices: [device], lastVisit: tx.at });
        tx.replace(keys.attendance(participant.id), [tx.at]);
      }
      write(tx);
    },
  };
}
