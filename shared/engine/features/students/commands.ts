// The commands with which a host keeps the class's list of students.

import { z } from 'zod';
import type { Result } from '../../../protocol/events.ts';
import { filledLine, listOf, oneLine, word } from '../../../protocol/parse.ts';
import {
  LONGEST_SCHOOL_ID,
  LONGEST_STUDENT_NAME,
  MOST_ROSTER_NAMES,
  newStudentCode,
} from '../../../protocol/students.ts';
import { Refusal } from '../../../refusal.ts';
import { matchRoster } from '../../../students/match-roster.ts';
import { givenNameFirst, nameKey } from '../../../text/names.ts';
import { boardCommand, classCommand } from '../../core/command.ts';
import { NO_CHANGE } from '../../core/outcome.ts';
import { isPublic } from '../../core/participants.ts';
import { hostInClassRoom, hostOnly } from '../../core/permissions.ts';
import { checkSpace } from '../../shares/space.ts';
import { keys, type Participant } from '../../storage/records.ts';
import { assignmentsOf, updateOpenFolders } from '../lessons/assignments.ts';
import { assignmentKeys } from '../lessons/records.ts';
import { eraseWorkIn } from '../lessons/student-records.ts';
import { clearAllMadeBy } from '../people/clear-made-by.ts';
import { PUBLIC_ROOM, participantOf } from '../people/commands.ts';
import { addStudent, newId, removeEntry, renameInFeeds, studentOf, studentsIn, withName } from './enrolment.ts';
import { prepareMerge } from './merge.ts';

/** A roster's entry may be given as just its name. */
const entrySchema = z.preprocess(
  (entry) => (typeof entry === 'string' ? { name: entry } : entry),
  z.strictObject({ name: filledLine(LONGEST_STUDENT_NAME), id: oneLine(LONGEST_SCHOOL_ID).optional() }),
);

/** Adds names to the roster. Those who are already in the class are put on it, and are not added again. */
export const roster = classCommand({
  fields: { names: listOf(entrySchema, MOST_ROSTER_NAMES) },
  may: (context) => hostOnly(context) ?? (isPublic(context.classroom.state) ? PUBLIC_ROOM : undefined),
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide(context, { names }) {
    const { classroom } = context;
    const { state, participants } = classroom;
    checkSpace(context, 'essentials');
    const entries = names.map(({ name, id }) => ({ name: givenNameFirst(name) || name, id: id || undefined }));
    const known = studentsIn(state).map((student) => ({ ...student, name: student.participant.name ?? '' }));
    const matched = matchRoster(entries, known);
    const result: Result = { added: matched.filter(({ student }) => !student).length };
    return {
      kind: 'records',
      result,
      write(tx) {
        const students = studentsIn(tx);
        for (const { entry, student } of matched) {
          const listed = { onRoster: true, schoolId: entry.id ?? student?.schoolId } as const;
          if (!student) {
            const newcomer = participants.newParticipant(newId(classroom));
            addStudent(state, tx, { ...newcomer, name: entry.name }, { ...listed, unclaimed: true }, students);
            continue;
          }
          // The roster's spelling replaces the one that was typed. If that is the same name, its number stays too.
          const { participant: before } = student;
          const isSameName = nameKey(student.name) === nameKey(entry.name);
          const participant = isSameName ? { ...before, name: entry.name } : withName(students, before, entry.name);
          tx.update(keys.student(before.id), { ...listed, participant });
          if (!isSameName) students.push({ ...student, participant });
          if (student.name !== entry.name && !student.unclaimed) renameInFeeds(tx, before.id, participant);
        }
      },
    };
  },
});

/** Gives a student a new personal code, and signs out every device, since one of them may have had the old code. */
export const replaceStudentCode = classCommand({
  fields: { participant: word },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide({ classroom: { state } }, { participant }) {
    studentOf(state, participant);
    const code = newStudentCode(state.env.secrets.randomBelow);
    return {
      kind: 'records',
      result: { code },
      write: (tx) => tx.update(keys.student(participant), { code, devices: [] }),
    };
  },
});

/** Merges two entries. `to` takes the name, the code and the work of `from`, and both entries' devices. */
export const moveWork = classCommand({
  fields: { from: word, to: word },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  async decide({ classroom }, ids) {
    const [from, to] = [await participantOf(classroom, ids.from), await participantOf(classroom, ids.to)];
    if (from.id === to.id) return NO_CHANGE;
    return { kind: 'records', ...(await prepareMerge({ classroom }, { from, to, nameOf: 'from' })) };
  },
});

/** Erases a student: their name, code, attendance, answers and drafts in every assignment, and all that they made. */
export const eraseStudent = boardCommand({
  fields: { participant: word },
  may: hostInClassRoom,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  neverStale: true,
  freesSpace: true,
  async decide(context, { participant: id }) {
    const { state } = context.classroom;
    const { alias, colour } = studentOf(state, id).participant;
    const nameless: Participant = { id, alias, colour, name: null };
    const cleared = await clearAllMadeBy(context, id);
    const assignments = assignmentsOf(state).map((record) => assignmentKeys(record.id));
    const without = (ids: string[]): string[] => ids.filter((other) => other !== id);
    return {
      ...cleared,
      folders: assignments.flatMap(({ folders }) => folders),
      write(tx) {
        if (!tx.get(keys.student(id))) throw new Refusal('stale', 'refused.stale');
        cleared.write?.(tx);
        for (const assignment of assignments) eraseWorkIn(tx, assignment, id);
        if (assignments.length > 0) updateOpenFolders(tx);
        const teams = tx.get(keys.class)?.teams.map((team) => ({ ...team, members: without(team.members) }));
        tx.update(keys.class, { teams, removed: without(state.record.removed) });
        removeEntry(tx, nameless);
        renameInFeeds(tx, id, nameless);
      },
    };
  },
});
