import type { VNode } from 'preact';
import type { StudentListing } from '../../../shared/protocol/students.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import type { Table } from '../../../shared/text/table.ts';
import { Scrolls } from '../../controls/card.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { stemOf } from '../../controls/file-name.ts';
import { describeDay } from '../../controls/locale.ts';
import { TableDownload } from '../../controls/table-download.tsx';
import { useRoom } from '../room/room-client.ts';

/** Returns the start of a time's day, in this device's time zone. */
const dayOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

const isoDay = (day: number): string =>
  new Date(day - new Date(day).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Shows who came on each day that anyone did, with the latest day first. */
export function AttendanceDialog({ students, onClose }: { students: StudentListing[]; onClose(): void }): VNode {
  const room = useRoom();
  const rows = students.map((student) => ({ ...student, came: new Set(student.visits.map(dayOf)) }));
  const days = [...new Set(rows.flatMap(({ came }) => [...came]))].sort((a, b) => b - a);
  const table = (): Table => {
    const inOrder = [...days].reverse();
    return {
      columns: ['name', 'student_id', ...inOrder.map(isoDay)],
      rows: rows.map(({ name, schoolId, came }) => [
        name,
        schoolId ?? null,
        ...inOrder.map((day) => Number(came.has(day))),
      ]),
    };
  };
  return (
    <Dialog title={t('students.attendance')} wide onClose={onClose}>
      <p class="hint">{days.length > 0 ? t('students.attendanceHelp') : t('students.noAttendanceYet')}</p>
      {days.length > 0 && (
        <>
          <Scrolls class="student-table attendance">
            <table>
              <thead>
                <tr>
                  <th scope="col">{t('students.name')}</th>
                  {days.map((day) => (
                    <th key={day} scope="col">
                      {describeDay(day)}
                      <small>
                        {t('students.presentOf', {
                          count: rows.filter(({ came }) => came.has(day)).length,
                          all: rows.length,
                        })}
                      </small>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map(({ id, name, came }) => (
                  <tr key={id}>
                    <th scope="row" dir="auto">
                      {name}
                    </th>
                    {days.map((day) => (
                      <td key={day} data-present={came.has(day)}>
                        {came.has(day) ? t('students.present') : t('students.absent')}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </Scrolls>
          <div class="row">
            <TableDownload
              label={t('students.downloadAttendance')}
              name={() =>
                stemOf([translated(room.view.value.classroom.name ?? room.classCode), t('students.attendance')])
              }
              table={async () => table()}
            />
          </div>
        </>
      )}
    </Dialog>
  );
}
