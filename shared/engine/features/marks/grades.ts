import { type AssignmentTotals, allGradesTable, gradesTable, totalsOf } from '../../../lessons/gradebook.ts';
import type { Table } from '../../../text/table.ts';
import type { Context } from '../../core/classroom.ts';
import { assignmentsOf } from '../lessons/assignments.ts';
import { latestKeys } from '../lessons/records.ts';
import { workOf } from '../lessons/work.ts';

/** Returns the gradebook for one assignment, for the latest if none is named, or for all. The sender must be a host. */
export async function gradesOf(context: Context, which: number | 'all' | undefined): Promise<Table> {
  const { state } = context.classroom;
  const latest = await workOf(context, (which === 'all' ? undefined : which) ?? (latestKeys(state).id || undefined));
  if (which !== 'all') return gradesTable(latest);
  const assignments: AssignmentTotals[] = [];
  for (const { id } of assignmentsOf(state)) {
    assignments.push(totalsOf(await workOf(context, id)));
    await state.turn();
  }
  return allGradesTable(
    latest.students.filter(({ isVisitor }) => !isVisitor),
    assignments,
  );
}
