import printer from 'icon:lucide/printer';
import type { VNode } from 'preact';
import { answersTable } from '../../../shared/lessons/answers-table.ts';
import type { StudentsWork, Work } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { Button } from '../../controls/button.tsx';
import { Section, Switch } from '../../controls/fields.tsx';
import { stemOf } from '../../controls/file-name.ts';
import { Loading } from '../../controls/loading.tsx';
import { TableDownload } from '../../controls/table-download.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { AnswerCard } from '../questions/answer-card.tsx';
import { NamedAnswers } from '../questions/hosts-question.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { CatchUps } from '../students/catch-ups.tsx';
import { WhoIsAnswering } from '../students/who-is-answering.tsx';
import { useChosenAssignment } from './chosen-assignment.tsx';
import { useClassWork } from './class-work.ts';
import { HandIn } from './hand-in.tsx';
import { useOwnWork } from './own-work.ts';
import { describeTotal, printReport, ReadPage } from './report.tsx';

export function Answers(): VNode {
  const { you } = useRoom().view.value;
  const { assignment: shown, menu } = useChosenAssignment();
  return (
    <div class="sections">
      <CatchUps />
      {menu}
      {you.host ? <ForHost assignment={shown} /> : <ForStudent assignment={shown} />}
    </div>
  );
}

function ForHost({ assignment }: { assignment: number | undefined }): VNode {
  const { data: work, fault } = useClassWork(assignment);
  return work?.assignment === (assignment ?? null) ? <ClassAnswers work={work} /> : <Loading fault={fault} />;
}

function ForStudent({ assignment }: { assignment: number | undefined }): VNode {
  const { data: work, fault } = useOwnWork(assignment);
  return work?.assignment === (assignment ?? null) ? <OwnAnswers work={work} /> : <Loading fault={fault} />;
}

function OwnAnswers({ work }: { work: Work }): VNode {
  const room = useRoom();
  const { assignment, signIn } = room.view.value;
  const [own] = work.students;
  // A revised number is still marked against the board that it was first measured on.
  const boards = Object.entries(own?.runs ?? {}).flatMap(([id, run]) =>
    own?.marks[Number(id)]?.revisable ? run.room : [],
  );
  const measuredOn = [...new Set(boards)].filter((code) => code !== room.code);
  const earlier = work.assignment === assignment ? undefined : (own?.answers ?? {});
  return (
    <>
      {signIn ? <WhoIsAnswering /> : <HandIn work={work} />}
      {own && Object.keys(own.marks).length > 0 && (
        <p class="news">
          <b>{describeTotal(own)}</b>{' '}
          {Object.values(own.marks).some(({ revisable }) => revisable) && t('marks.mayRevise')}
        </p>
      )}
      {measuredOn.map((code) => (
        <div key={code} class="row">
          <Button onClick={() => room.go(code)}>{t('marks.goToMeasuredBoard')}</Button>
        </div>
      ))}
      {work.questions.map((asked) => (
        <AnswerCard key={asked.id} asked={asked} isUp={false} earlier={earlier} mark={own?.marks[asked.id]} />
      ))}
    </>
  );
}

function ClassAnswers({ work }: { work: Work }): VNode {
  const room = useRoom();
  const { questions, students } = work;
  const authors = students.filter(({ answers }) => Object.keys(answers).length > 0);
  // What is on screen may be a moment behind, so a download fetches the work again.
  const fetchWork = async (): Promise<Work> =>
    (await requestOfRoom(room.code, `work?assignment=${work.assignment}`)).json();
  return (
    <>
      <div class="row">
        <TableDownload
          label={t('download.answers')}
          disabled={authors.length === 0}
          name={() =>
            stemOf([
              translated(work.room ?? room.classCode),
              work.lesson === work.room ? null : translated(work.lesson ?? ''),
              t('answers.fileName'),
            ])
          }
          table={async () => answersTable(await fetchWork())}
        />
        <Button
          icon={printer}
          disabled={students.length === 0 || questions.length === 0}
          onClick={() => attempt(() => printReport(room.code, work))}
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
    </>
  );
}

function Student({ student, work }: { student: StudentsWork; work: Work }): VNode {
  const room = useRoom();
  const { id, name, schoolId, step, answers, board, catchingUp = false } = student;
  const { assignment } = work;
  const here = room.isPresent(id);
  const facts = [
    schoolId,
    catchingUp && t('answers.catchingUp'),
    step !== null && t('common.stepProgress', { step: step + 1, steps: work.steps }),
    t('common.answers', { count: Object.keys(answers).length }),
    !here && t('answers.studentAbsent'),
  ];
  // Someone who is here for the lesson that is being taught has nothing to catch up on yet.
  const isTakingPart = here && assignment === room.view.value.assignment && room.view.value.lesson !== null;
  return (
    <li>
      <p class="grow">
        <b dir="auto">{name}</b> <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      <ReadPage work={work} student={student} />
      {board && board !== room.code && (
        <Button label={t('answers.openStudentBoard', { name })} onClick={() => room.go(board)}>
          {t('answers.board')}
        </Button>
      )}
      {assignment !== null && work.steps > 0 && !student.isVisitor && (catchingUp || !isTakingPart) && (
        <Allowed to="openAssignment" class="contents">
          <Switch
            label={t('answers.letCatchUpNamed', { name })}
            on={catchingUp}
            onChange={(open) => room.send({ type: 'openAssignment', assignment, participant: id, open })}
          >
            {t('answers.letCatchUp')}
          </Switch>
        </Allowed>
      )}
    </li>
  );
}
