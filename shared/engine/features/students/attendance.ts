// Notes when each student comes to the class. It stores times and not days, since only the teacher's page knows their time zone.

import type { Context } from '../../core/classroom.ts';
import { commit, SYSTEM_SENDER } from '../../core/commit.ts';
import { isFromHost } from '../../core/permissions.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { isNewlyPresent, notePresent } from '../lessons/presence.ts';

const SAME_VISIT_MS = 3_600_000;
/** This is several visits a day for a school year. Older ones are forgotten. */
const MOST_VISITS = 1500;

export async function visitsOf(state: ClassState, student: string): Promise<number[]> {
  return (await state.read(keys.attendance(student))) ?? [];
}

/** Stores these times as a student's visits, counting those within an hour of each other as one. */
export function setVisits(tx: Transaction, student: string, times: number[]): void {
  const visits: number[] = [];
  for (const time of [...times].sort((a, b) => a - b))
    if (time - (visits.at(-1) ?? Number.NEGATIVE_INFINITY) >= SAME_VISIT_MS) visits.push(time);
  tx.replace(keys.attendance(student), visits.slice(-MOST_VISITS));
  tx.update(keys.student(student), { lastVisit: visits.at(-1) });
}

/** Notes that a student's screen has joined. The screen does not wait for that, and is let in even if it fails. */
export function noteArrival(context: Context): void {
  const { classroom, sender } = context;
  const { state } = classroom;
  const id = sender.participant?.id ?? '';
  const isNewVisit = (): boolean => {
    const student = state.get(keys.student(id));
    return student !== undefined && state.env.clock.date() - (student.lastVisit ?? 0) >= SAME_VISIT_MS;
  };
  if (isFromHost(context) || !(isNewVisit() || isNewlyPresent(state, id))) return;
  commit({ classroom, code: state.code, sender: SYSTEM_SENDER }, async () => {
    const visits = isNewVisit() ? await visitsOf(state, id) : undefined;
    return {
      kind: 'records',
      write(tx) {
        if (visits) setVisits(tx, id, [...visits, tx.at]);
        notePresent(tx, id);
      },
    };
  }).catch(() => undefined);
}
