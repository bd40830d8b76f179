import { type StudentListing, spacedStudentCode, studentLink } from '../../../shared/protocol/students.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { printInstead } from '../../controls/printout.tsx';
import { Qr } from '../../controls/qr.tsx';
import type { RoomClient } from '../room/room-client.ts';

/** Prints a card for each student, to cut out. The codes are in words too, since the server's address may change. */
export function printCards({ classCode, view }: RoomClient, students: StudentListing[]): void {
  const { address, classroom } = view.value;
  printInstead(
    <div class="student-cards">
      {students.map(({ id, name, schoolId, code }) => (
        <article key={id}>
          <Qr url={studentLink(address, classCode, code)} label={t('students.cardQrCode', { name })} />
          <div>
            <h2 dir="auto">{name}</h2>
            <p class="hint">{[translated(classroom.name ?? ''), schoolId].filter(Boolean).join(' · ')}</p>
            <p translate={false}>{address}</p>
            <p>
              {t('rooms.roomCode')}: <b>{classCode}</b>
            </p>
            <p>
              {t('students.yourCode')}: <b>{spacedStudentCode(code)}</b>
            </p>
            <p class="hint">{t('students.keepCardPrivate')}</p>
          </div>
        </article>
      ))}
    </div>,
  );
}
