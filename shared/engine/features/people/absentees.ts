import type { Identity } from '../../../protocol/view.ts';
import type { Context } from '../../core/classroom.ts';
import { identify } from '../../core/participants.ts';
import { keys, type Participant, under, type VisitorRecord } from '../../storage/records.ts';
import { studentsIn } from '../students/enrolment.ts';

const MOST_ABSENTEES = 500;

/** Lists those who have joined the class but are not here now, apart from anyone removed. The sender must be a host. */
export async function absentees(context: Context): Promise<Identity[]> {
  const { state, participants } = context.classroom;
  const isAbsent = ({ id }: Participant): boolean =>
    participants.viewersOf(id).length === 0 && !state.record.removed.includes(id);
  const students = studentsIn(state).flatMap(({ participant, unclaimed }) => (unclaimed ? [] : participant));
  const absent = students.filter(isAbsent).map((participant) => identify(state, participant));
  for await (const entry of state.entries(under(keys.participant('')))) {
    if (absent.length >= MOST_ABSENTEES) break;
    const visitor = state.decode<VisitorRecord>(entry);
    if (visitor && !visitor.gone && isAbsent(visitor)) absent.push(identify(state, visitor));
  }
  return absent.sort((a, b) => a.name.localeCompare(b.name));
}
