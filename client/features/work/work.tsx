import printer from 'icon:lucide/printer';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answersTable } from '../../../shared/lessons/answers-table.ts';
import type { StudentsWork, Work } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { stemOf } from '../../controls/file-name.ts';
import { SelectField } from '../../controls/form.tsx';
import { TableDownload } from '../../controls/table-download.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { AnswerCard } from '../questions/answer-card.tsx';
import { NamedAnswers } from '../questions/hosts-question.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { HandIn } from './hand-in.tsx';
import { printReport } from './report.tsx';
import { useWork } from './use-work.ts';

export function Answers(): VNode {
  const { you } = useRoom().view.value;
  const { data: work, fault } = useWork();
  if (!work)
    return fault ? <p class="hint">{fault}</p> : <div class="spinner" role="status" aria-label={t('common.loading')} />;
  return you.host ? <Everyones work={work} /> : <Own work={work} />;
}

function Own({ work }: { work: Work }): VNode {
  return (
    <div class="sections">
      <HandIn work={work} />
      {work.questions.map((asked) => (
        <AnswerCard key={asked.id} asked={asked} isUp={false} />
      ))}
    </div>
  );
}

function Everyones({ work }: { work: Work }): VNode {
  const room = useRoom();
  const { questions, students } = work;
  const authors = students.filter(({ answers }) => Object.keys(answers).length > 0);
  // What is on screen may be a moment behind, so a download fetches the work again.
  const fetchWork = async (): Promise<Work> => (await requestOfRoom(room.code, 'work')).json();
  return (
    <div class="sections">
      <div class="row">
        <TableDownload
          label={t('download.answers')}
          disabled={authors.length === 0}
          name={() => stemOf([translated(work.room ?? room.classCode), t('answers.fileName')])}
          table={async () => answersTable(await fetchWork())}
        />
        <Button
          icon={printer}
          disabled={authors.length === 0}
          onClick={() => attempt(() => printReport(room.code, { ...work, students: authors }))}
        >
          {t('answers.printAllReports')}
        </Button>
      </div>
      <Section title={t('answers.students')}>
        {students.length === 0 && <p class="hint">{t('answers.noStudents')}</p>}
        <ul class="list">
          {students.map((student) => (
            <Student key={student.id} student={student} work={work} />
          ))}
        </ul>
      </Section>
      {questions.length > 0 && (
        <Section title={t('answers.questions')}>
          {questions.map((asked) => (
            <details key={asked.id} class="group">
              <summary dir="auto">{translated(asked.question.prompt)}</summary>
              <NamedAnswers asked={asked} work={work} />
            </details>
          ))}
        </Section>
      )}
    </div>
  );
}

function Student({ student: { id, name, step, answers }, work }: { student: StudentsWork; work: Work }): VNode {
  const room = useRoom();
  const { people, classroom, lesson } = room.view.value;
  const [heir, setHeir] = useState<string | undefined>(undefined);
  const board = classroom.teams.find(({ owner }) => owner === id);
  const here = people.some((person) => person.id === id);
  const newcomers = work.students.filter((other) => other.id !== id && people.some((person) => person.id === other.id));
  const chosen = newcomers.find((other) => other.id === heir);
  const facts = [
    step !== null && lesson && t('common.stepProgress', { step: step + 1, steps: lesson.steps }),
    t('common.answers', { count: Object.keys(answers).length }),
    !here && t('answers.studentAbsent'),
  ];
  return (
    <li>
      <p class="grow">
        <b dir="auto">{name}</b> <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      {board && board.code !== room.code && (
        <Button label={t('answers.openStudentBoard', { name })} onClick={() => room.go(board.code)}>
          {t('answers.board')}
        </Button>
      )}
      {!here && newcomers.length > 0 && (
        <Button
          label={t('answers.handOver.label', { name })}
          expanded={heir !== undefined}
          onClick={() => setHeir(heir === undefined ? '' : undefined)}
        >
          {t('answers.handOver.button')}
        </Button>
      )}
      {!here && heir !== undefined && (
        <Allowed to="moveWork" class="details row bottoms">
          <SelectField
            label={t('answers.handOver.newName')}
            value={heir}
            options={[
              { value: '', label: t('common.choose') },
              ...newcomers.map((other) => ({ value: other.id, label: other.name })),
            ]}
            onChange={setHeir}
          />
          {chosen && (
            <ConfirmButton
              question={t('answers.handOver.confirm', {
                name,
                heir: chosen.name,
                answered: Object.keys(chosen.answers).length > 0,
              })}
              onClick={() => room.send({ type: 'moveWork', from: id, to: chosen.id }).then(() => setHeir(undefined))}
            >
              {t('answers.handOver.submit')}
            </ConfirmButton>
          )}
        </Allowed>
      )}
    </li>
  );
}
