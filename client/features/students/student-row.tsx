import printer from 'icon:lucide/printer';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type StudentListing, spacedStudentCode } from '../../../shared/protocol/students.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { SelectField } from '../../controls/form.tsx';
import { describeDate } from '../../controls/locale.ts';
import { rich } from '../../controls/rich.ts';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { printCards } from './cards.tsx';
import { NameField } from './name-field.tsx';

interface RowProps {
  student: StudentListing;
  all: StudentListing[];
}

/** Shows one student. Their code is shown only on request, since others may see the host's screen. */
export function StudentRow({ student, all }: RowProps): VNode {
  const room = useRoom();
  const [isOpen, setOpen] = useState(false);
  const { id, name, schoolId, visits, removed, claimed, onRoster } = student;
  const lastVisit = visits.at(-1);
  const here = room.isPresent(id);
  const facts = [
    schoolId,
    removed && t('students.removed'),
    !onRoster && all.some((other) => other.onRoster) && t('students.offRoster'),
    !claimed && t('students.notSignedInYet'),
    !here && lastVisit && t('students.lastHere', { when: describeDate(lastVisit) }),
  ];
  return (
    <li>
      <p class="grow">
        <b dir="auto">{name}</b> {here && <span class="badge">{t('students.hereNow')}</span>}
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      <Button label={t('students.detailsOf', { name })} expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t('students.details')}
      </Button>
      {isOpen && <Details student={student} all={all} />}
    </li>
  );
}

function Details({ student, all }: RowProps): VNode {
  const room = useRoom();
  const { id, name, code } = student;
  const [otherId, setOtherId] = useState('');
  const others = all.filter((one) => one.id !== id);
  const other = others.find((one) => one.id === otherId);
  // The entry on the roster keeps its name, its id and its printed code.
  const [kept, dropped] = other?.onRoster && !student.onRoster ? [other, student] : [student, other];
  const merge = (): unknown => dropped && room.send({ type: 'moveWork', from: kept.id, to: dropped.id });
  return (
    <Allowed to="moveWork" class="details stack student-details">
      <div class="row">
        <p class="grow">
          {rich('students.codeIs', {
            code: (
              <b class="student-code" translate={false}>
                {spacedStudentCode(code)}
              </b>
            ),
          })}
        </p>
        <Button
          icon={printer}
          label={t('students.printCardOf', { name })}
          onClick={() => printCards(room, [student])}
        />
        <ConfirmButton
          question={t('students.confirmReplaceCode', { name })}
          onClick={() => room.send({ type: 'replaceStudentCode', participant: id })}
        >
          {t('students.replaceCode')}
        </ConfirmButton>
      </div>
      <NameField person={student} label={t('students.nameOf', { name })} />
      {others.length > 0 && (
        <div class="row bottoms">
          <SelectField
            label={t('students.samePersonAs')}
            value={other?.id ?? ''}
            options={[
              { value: '', label: t('common.choose') },
              ...others.map((one) => ({ value: one.id, label: one.name })),
            ]}
            onChange={setOtherId}
          />
          {dropped && (
            <ConfirmButton
              question={t('students.confirmMerge', { kept: kept.name, dropped: dropped.name })}
              onClick={merge}
            >
              {t('students.merge')}
            </ConfirmButton>
          )}
        </div>
      )}
      <Allowed to="eraseStudent" explained class="row">
        <ConfirmButton
          icon={trash}
          question={t('students.confirmErase', { name })}
          onClick={() => room.send({ type: 'eraseStudent', participant: id })}
        >
          {t('students.erase')}
        </ConfirmButton>
      </Allowed>
    </Allowed>
  );
}
