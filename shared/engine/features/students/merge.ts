// Merges two entries that are one person, without losing anything of either.

import type { Context } from '../../core/classroom.ts';
import { ownBoards } from '../../core/membership.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys, type Participant, type StudentRecord } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { moveInPool } from '../evidence/pool-shares.ts';
import { assignmentsOf, isOpen } from '../lessons/assignments.ts';
import { assignmentKeys } from '../lessons/records.ts';
import { moveWorkIn, replaceId } from '../lessons/student-records.ts';
import { deleteBoard } from '../teams/boards.ts';
import { setVisits, visitsOf } from './attendance.ts';
import { addStudent, removeEntry, renameInFeeds, retireVisitor, studentsIn, withName } from './enrolment.ts';

/** A student who signs in on more devices than this is signed out of the oldest. */
export const MOST_DEVICES = 20;

interface Merge {
  /** The entry that goes, and the entry whose id lasts. Where both have answered a question, the second's answer stands. */
  from: Participant;
  to: Participant;
  /** The entry whose name and personal code last. */
  nameOf: 'from' | 'to';
}

/** Reads what a merge needs. It returns the folders that must be in memory, and a function that writes the merge. */
export async function prepareMerge(
  { classroom: { state, participants } }: Pick<Context, 'classroom'>,
  { from, to, nameOf }: Merge,
): Promise<{ folders: string[]; write(tx: Transaction): void }> {
  const [old, own] = [state.get(keys.student(from.id)), state.get(keys.student(to.id))];
  // Only a student who has been here can have work in an assignment that is not in memory.
  const assignments = assignmentsOf(state)
    .filter((record) => (old && !old.unclaimed) || isOpen(state, record))
    .map(({ id }) => assignmentKeys(id));
  const visits = [...(await visitsOf(state, from.id)), ...(await visitsOf(state, to.id))];
  // A visitor's id is that of their device, unless that device was once signed out.
  const devicesOf = ({ id }: Participant, student?: StudentRecord): string[] =>
    student?.devices ?? [participants.viewersOf(id)[0]?.device ?? id];
  const devices = [...new Set([...devicesOf(from, old), ...devicesOf(to, own)])].slice(-MOST_DEVICES);
  const [named, other] = nameOf === 'from' ? [old, own] : [own, old];
  const returned = (old?.returned?.at ?? 0) > (own?.returned?.at ?? 0) ? old?.returned : own?.returned;
  return {
    folders: assignments.flatMap(({ folders }) => folders),
    write(tx) {
      removeEntry(tx, from);
      const source = nameOf === 'from' ? from : to;
      const participant = named
        ? { ...source, id: to.id }
        : withName(studentsIn(tx), { ...source, id: to.id }, source.name);
      const code = named?.code ?? other?.code ?? addStudent(state, tx, participant, {}).code;
      if (!own) retireVisitor(tx, to);
      tx.put(keys.student(to.id), {
        participant,
        code,
        devices,
        onRoster: named?.onRoster ?? other?.onRoster,
        schoolId: named?.schoolId ?? other?.schoolId,
        unclaimed: named?.unclaimed && other?.unclaimed,
        signedIn: named?.signedIn ?? other?.signedIn,
        returned,
      });
      setVisits(tx, to.id, visits);
      for (const assignment of assignments) moveWorkIn(tx, assignment, from.id, to.id);
      // A visitor has answered nothing on their board, so it gives way to the one that the student was working on.
      if (!old && ownBoards(tx, to.id).some(([, { catchUp }]) => catchUp === undefined))
        for (const [board] of ownBoards(tx, from.id)) deleteBoard(state, tx, board);
      moveBoards(state, tx, from.id, to.id);
      moveInPool(tx, from.id, to.id);
      for (const { id } of [from, to]) renameInFeeds(tx, id, participant);
    },
  };
}

/** Moves a person's places in teams, their own boards, and the runs that count as theirs. */
function moveBoards(state: ClassState, tx: Transaction, from: string, to: string): void {
  const heirOf = (id: string | undefined): string | undefined => (id === from ? to : id);
  const teams = tx.get(keys.class)?.teams.map((team) => ({
    ...team,
    members: replaceId(team.members, from, to),
    startedBy: heirOf(team.startedBy),
  }));
  tx.update(keys.class, { teams, removed: tx.get(keys.class)?.removed.filter((id) => id !== from) });
  for (const [code] of ownBoards(tx, from)) tx.update(keys.room(code), { owner: to });
  for (const run of state.runs()) {
    const { people, namedBy, linkedBy } = run;
    const { [from]: bytes, ...spent } = run.spent ?? {};
    if (bytes !== undefined) tx.update(keys.run(run), { spent: { ...spent, [to]: (spent[to] ?? 0) + bytes } });
    if ([...people, namedBy, linkedBy].includes(from))
      tx.update(keys.run(run), {
        people: replaceId(people, from, to),
        namedBy: heirOf(namedBy),
        linkedBy: heirOf(linkedBy),
      });
  }
}
