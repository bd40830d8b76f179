// The host's list of the class's students.

import './students.css';
import calendar from 'icon:lucide/calendar-check';
import list from 'icon:lucide/clipboard-paste';
import printer from 'icon:lucide/printer';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StudentListing } from '../../../shared/protocol/students.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { Loading } from '../../controls/loading.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { AttendanceDialog } from './attendance.tsx';
import { printCards } from './cards.tsx';
import { SignInRequests } from './requests.tsx';
import { RosterDialog } from './roster-dialog.tsx';
import { StudentRow } from './student-row.tsx';

export function Students(): VNode {
  const room = useRoom();
  const { studentsVersion, classroom } = room.view.value;
  const { data: students, fault } = useFetched<StudentListing[]>(
    'students',
    `${studentsVersion} ${classroom.namesVersion}`,
  );
  const [dialog, setDialog] = useState<'roster' | 'attendance' | undefined>(undefined);
  const close = (): void => setDialog(undefined);
  if (!students) return <Loading fault={fault} />;
  const none = students.length === 0;
  return (
    <div class="sections">
      <SignInRequests />
      <div class="row">
        <Allowed to="roster" class="contents">
          <Button icon={list} kind={none ? 'primary' : undefined} onClick={() => setDialog('roster')}>
            {t('students.pasteRoster')}
          </Button>
        </Allowed>
        <Button icon={printer} disabled={none} onClick={() => printCards(room, students)}>
          {t('students.printCards')}
        </Button>
        <Button icon={calendar} disabled={none} onClick={() => setDialog('attendance')}>
          {t('students.attendance')}
        </Button>
      </div>
      {none ? (
        <p class="hint">{t('students.noneYet')}</p>
      ) : (
        <Section title={t('students.count', { count: students.length })}>
          <ul class="list">
            {students.map((student) => (
              <StudentRow key={student.id} student={student} all={students} />
            ))}
          </ul>
        </Section>
      )}
      {dialog === 'roster' && <RosterDialog students={students} onClose={close} />}
      {dialog === 'attendance' && <AttendanceDialog students={students} onClose={close} />}
    </div>
  );
}
