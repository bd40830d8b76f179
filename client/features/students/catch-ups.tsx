import type { VNode } from 'preact';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { useRoom } from '../room/room-client.ts';

/** Lists the assignments that the teacher has opened for this student, apart from the one that they are doing. */
export function CatchUps(): VNode | null {
  const room = useRoom();
  const { catchUps, ownBoard, assignment: present } = room.view.value;
  const others = catchUps.filter(({ assignment }) => !ownBoard?.catchingUp || assignment !== present);
  if (others.length === 0) return null;
  return (
    <Section title={t('students.toCatchUpOn')}>
      <ul class="list">
        {others.map(({ assignment, title }) => (
          <li key={assignment}>
            <b class="grow" dir="auto">
              {translated(title)}
            </b>
            <Button
              label={t('students.catchUpOn', { title: translated(title) })}
              disabled={!room.live.value}
              onClick={() => room.catchUpOn(assignment)}
            >
              {t('students.catchUp')}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
