import book from 'icon:lucide/book-open';
import download from 'icon:lucide/download';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AssignmentListing } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { setHostKey } from '../../connection/identity.ts';
import { roomPath } from '../../connection/paths.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { describeDay } from '../../controls/locale.ts';
import { attempt, reasonFor } from '../../controls/toasts.tsx';
import { saveClassFile } from './class-files.tsx';
import { TeachDialog } from './teach-dialog.tsx';

interface Summary {
  name: string | null;
  students: number;
  assignments: AssignmentListing[];
}

async function summaryOf(code: string): Promise<Summary> {
  const [about, assignments] = await Promise.all(
    ['about', 'assignments'].map(async (path) => (await requestOfRoom(code, path)).json()),
  );
  return { ...about, assignments };
}

export function ClassCard({ code }: { code: string }): VNode {
  const [{ summary, fault }, setState] = useState<{ summary?: Summary; fault?: string }>({});
  const [choosing, setChoosing] = useState(false);
  useEffect(() => {
    summaryOf(code).then(
      (fetched) => setState({ summary: fetched }),
      (error: unknown) => setState({ fault: reasonFor(error) }),
    );
  }, []);
  const name = translated(summary?.name ?? '') || code;
  const [latest] = summary?.assignments ?? [];
  const toMark = summary?.assignments.reduce((sum, one) => sum + (one.toMark ?? 0), 0) ?? 0;
  return (
    <li class="card stack">
      <div class="row tight">
        <h2 class="grow">
          <a href={roomPath(code)} dir="auto">
            {name}
          </a>
        </h2>
        <b class="class-code" translate={false}>
          {code}
        </b>
        <Button
          kind="quiet"
          icon={download}
          label={t('teacher.downloadClass', { name })}
          onClick={() => attempt(() => saveClassFile(name, requestOfRoom(code, 'export')))}
        />
      </div>
      <div class="grow">
        {fault && <p class="hint">{fault}</p>}
        {summary && (
          <p>
            {latest ? (
              <bdi>{latest.title === null ? t('answers.questionsInClass') : translated(latest.title)}</bdi>
            ) : (
              t('teacher.noLessonYet')
            )}
          </p>
        )}
        {latest && (
          <p class="hint">
            {t('teacher.latestLesson', { day: describeDay(latest.startedAt), count: latest.answered ?? 0 })}
          </p>
        )}
        {toMark > 0 && <a href={`${roomPath(code)}#marks`}>{t('teacher.toMark', { count: toMark })}</a>}
      </div>
      <div class="row">
        <Button
          kind="primary"
          icon={book}
          label={t('teacher.teachLessonTo', { name })}
          onClick={() => setChoosing(true)}
        >
          {t('teacher.teachLesson')}
        </Button>
        <a class="button" href={`${roomPath(code)}#students`}>
          {summary ? t('students.count', { count: summary.students }) : t('answers.students')}
        </a>
      </div>
      {choosing && (
        <TeachDialog code={code} name={name} hasLesson={latest !== undefined} onClose={() => setChoosing(false)} />
      )}
    </li>
  );
}

/** Shows a class whose key this browser has, but this server does not know. It may only have the wrong data folder. */
export function MissingClass({ code, onForgotten }: { code: string; onForgotten(): void }): VNode {
  const forget = (): void => {
    setHostKey(code, undefined);
    onForgotten();
  };
  return (
    <li class="card row">
      <p class="grow">
        <b translate={false}>{code}</b> <small>{t('rooms.hostedRoomNotFound')}</small>
      </p>
      <ConfirmButton
        icon={trash}
        label={t('rooms.forgetHostedRoom', { code })}
        question={t('rooms.confirmForgetHostedRoom')}
        onClick={forget}
      />
    </li>
  );
}
