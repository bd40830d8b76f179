// The host's tool for marking an assignment, returning it, and reading the gradebook.

import { SINGLE_FILE } from '../../connection/paths.ts';
import { HandOut } from './hand-out.tsx';
import './marks.css';
import send from 'icon:lucide/send';
import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Choices, Switch } from '../../controls/fields.tsx';
import { Loading } from '../../controls/loading.tsx';
import { tell } from '../../controls/toasts.tsx';
import { Allowed } from '../room/allowed.tsx';
import { droppedReports } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';
import { useChosenAssignment } from '../work/chosen-assignment.tsx';
import { type ClassWork, useClassWork } from '../work/class-work.ts';
import { Gradebook } from './gradebook.tsx';
import { Homework } from './homework.tsx';
import { MarkingQueue } from './marking-queue.tsx';
import { waitsForTeacher } from './waiting.ts';

const VIEWS = [
  { value: 'question', label: t('marks.byQuestion') },
  { value: 'student', label: t('marks.byStudent') },
  { value: 'gradebook', label: t('marks.gradebook') },
  { value: 'homework', label: t('marks.homework') },
] as const;

const shown = roomSignal<(typeof VIEWS)[number]['value']>(() => 'question');

function show(view: typeof shown.value): void {
  shown.value = view;
}

export function Marks(): VNode {
  const { assignment, menu } = useChosenAssignment();
  const { data, fault } = useClassWork(assignment);
  const work = data?.assignment === (assignment ?? null) ? data : undefined;
  useSignalEffect(() => void (droppedReports.value.length > 0 && show('homework')));
  const view = shown.value;
  return (
    <div class="stack marks-tool">
      <Choices label={t('screens.marks')} value={view} choices={VIEWS} onChoose={show} />
      {view === 'homework' ? (
        <>
          <Homework />
          {menu}
          {!SINGLE_FILE && work?.assignment && work.lesson && (
            <HandOut key={work.assignment} assignment={work.assignment} />
          )}
        </>
      ) : (
        <>
          {menu}
          {!work ? (
            <Loading fault={fault} />
          ) : view === 'gradebook' ? (
            <Gradebook work={work} />
          ) : (
            <MarkingQueue key={`${view} ${assignment}`} work={work} by={view} />
          )}
          {work?.assignment && work.questions.length > 0 && <ReturnWork work={work} assignment={work.assignment} />}
        </>
      )}
    </div>
  );
}

function ReturnWork({
  work: { students, questions, returned, revising },
  assignment,
}: {
  work: ClassWork;
  assignment: number;
}): VNode {
  const room = useRoom();
  const count = students.flatMap((student) => questions.filter((asked) => waitsForTeacher(student, asked))).length;
  const giveBack = async (revise: boolean | undefined): Promise<void> => {
    if ((await room.send({ type: 'returnWork', assignment, revise })).ok) tell(t('marks.returned'));
  };
  const { lesson, assignment: present } = room.view.value;
  const warning = [
    count > 0 && t('marks.confirmUnmarked', { count }),
    lesson && present === assignment && !revising && t('marks.confirmFinal'),
  ]
    .filter(Boolean)
    .join(' ');
  const button = {
    icon: send,
    children: returned ? t('marks.returnAgain') : t('marks.returnWork'),
    onClick: () => giveBack(revising),
  };
  return (
    <Allowed to="returnWork" class="row return-work">
      {warning ? (
        <ConfirmButton {...button} question={warning} />
      ) : (
        <Button {...button} kind={returned ? undefined : 'primary'} />
      )}
      {returned && (
        <Switch on={revising === true} onChange={giveBack}>
          {t('marks.letRevise')}
        </Switch>
      )}
    </Allowed>
  );
}
