// Takes in the reports that students saved from a homework file, and says what came of each.

import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lessonIdOf } from '../../../shared/lessons/identity.ts';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { SHIPPED } from '../../../shared/lessons/shipped/index.ts';
import type { HandedIn } from '../../../shared/protocol/lesson-view.ts';
import type { StudentListing } from '../../../shared/protocol/students.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { FilePicker } from '../../controls/file-picker.tsx';
import { SelectField } from '../../controls/form.tsx';
import { attempt, reasonFor } from '../../controls/toasts.tsx';
import { checkDraft } from '../lessons/check-draft.ts';
import { putLesson, useFetched } from '../room/fetching.ts';
import { chosenAssignment, droppedReports } from '../room/open-tool.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';
import { myLessons } from '../teacher/library.ts';
import { dataInReport } from './report-file.ts';

const MOST_FILES = 300;

interface Entry {
  file: File;
  result?: HandedIn;
  fault?: string;
  /** What the host can do about a refusal: choose the student, or give the class the lesson with this identity. */
  needsStudent?: boolean;
  /** Set if the student already has a report by another author. `student` is the one that the host chose, if any. */
  clash?: { student?: string };
  lessonId?: string;
}

const entries = roomSignal<Entry[]>(() => []);

/** Files are sent one at a time, in the order that they were given. */
let sending = Promise.resolve();

function handIn({ code }: RoomClient, files: File[], student?: string, replaces = false): void {
  const isGiven = ({ file }: Entry): boolean => files.includes(file);
  const added = files.filter((file) => !entries.peek().some((entry) => entry.file === file)).map((file) => ({ file }));
  entries.value = [...added, ...entries.peek().map((entry) => (isGiven(entry) ? { file: entry.file } : entry))];
  const send = async (file: File): Promise<Entry> => {
    let body = '';
    try {
      body = await dataInReport(file);
      const result: HandedIn = await (
        await requestOfRoom(code, `reports?${student ? `participant=${student}` : ''}${replaces ? '&replace' : ''}`, {
          method: 'POST',
          body,
        })
      ).json();
      chosenAssignment.value = result.assignment;
      return { file, result };
    } catch (error) {
      const key = error instanceof Refusal ? error.reason.key : '';
      const lessonId = key === 'report.otherLesson' ? JSON.parse(body).report.lessonId : undefined;
      return {
        file,
        fault: reasonFor(error),
        lessonId,
        needsStudent: ['report.unknownStudent', 'report.severalStudents', 'report.otherAuthor'].includes(key),
        clash: key === 'report.otherAuthor' ? { student } : undefined,
      };
    }
  };
  for (const file of files)
    sending = sending.then(async () => {
      const done = await send(file);
      entries.value = entries.peek().map((entry) => (entry.file === file ? done : entry));
    });
}

export function Homework(): VNode {
  const room = useRoom();
  const take = (files: File[]): Promise<void> =>
    attempt(async () => {
      if (files.length > MOST_FILES) throw new Refusal('too-large', 'report.tooMany', { limit: MOST_FILES });
      handIn(room, files);
    });
  useSignalEffect(() => {
    const files = droppedReports.value;
    if (files.length === 0) return;
    droppedReports.value = [];
    void take(files);
  });
  const all = entries.value;
  const [taken, refused] = [all.filter(({ result }) => result), all.filter(({ fault }) => fault)];
  const waiting = all.length - taken.length - refused.length;
  return (
    <>
      <div class="drop-zone stack">
        <b>{t('marks.dropReports')}</b>
        <FilePicker multiple onPick={(...files) => take(files)}>
          {t('marks.chooseReports')}
        </FilePicker>
        <p class="hint">{t('marks.reportsHelp')}</p>
      </div>
      <p role="status">
        {all.length > 0 && (
          <b>
            {t('marks.reportsTally', { taken: taken.length, refused: refused.length })}{' '}
            {waiting > 0 && t('marks.reportsWaiting', { count: waiting })}
          </b>
        )}
      </p>
      {[...new Set(refused.flatMap(({ lessonId }) => lessonId ?? []))].map((lessonId) => (
        <AddLesson
          key={lessonId}
          lessonId={lessonId}
          files={refused.filter((entry) => entry.lessonId === lessonId).map(({ file }) => file)}
        />
      ))}
      <ul class="list">
        {[...refused, ...taken].map((entry, place) => (
          <li key={place}>
            <p class="grow given">
              <small>{entry.file.name}</small>{' '}
              {entry.result ? (
                t('marks.reportTaken', { name: entry.result.name, count: entry.result.added })
              ) : (
                <span class="refused">{entry.fault}</span>
              )}
              {Boolean(entry.result?.leftOut) && ` ${t('marks.reportLeftOut', { count: entry.result?.leftOut ?? 0 })}`}
            </p>
            {entry.clash && (
              <ConfirmButton
                question={t('marks.confirmReplace')}
                onClick={() => handIn(room, [entry.file], entry.clash?.student, true)}
              >
                {t('marks.replaceIt')}
              </ConfirmButton>
            )}
            {entry.needsStudent && <ChooseStudent file={entry.file} />}
          </li>
        ))}
      </ul>
    </>
  );
}

function ChooseStudent({ file }: { file: File }): VNode {
  const room = useRoom();
  const { data: students = [] } = useFetched<StudentListing[]>('students', room.view.value.studentsVersion);
  const [chosen, choose] = useState('');
  const options = students.map(({ id, name, schoolId }) => ({
    value: id,
    label: [name, schoolId].filter(Boolean).join(' · '),
  }));
  return (
    <div class="row bottoms details">
      <SelectField
        label={t('marks.whoseReport', { file: file.name })}
        value={chosen}
        options={[{ value: '', label: t('common.choose') }, ...options]}
        onChange={choose}
      />
      <Button disabled={!chosen} onClick={() => handIn(room, [file], chosen)}>
        {t('marks.handIn')}
      </Button>
    </div>
  );
}

/** Offers to make an assignment of a lesson that was set only as homework, if the teacher has that lesson. */
function AddLesson({ lessonId, files }: { lessonId: string; files: File[] }): VNode | null {
  const room = useRoom();
  useEffect(() => void attempt(() => myLessons.load()), []);
  const known: Lesson[] = [...Object.values(myLessons.items.value), ...SHIPPED].map(({ lesson }) => lesson);
  const draft = known.find((one) => lessonIdOf(one) === lessonId);
  const lesson = draft && checkDraft(draft).lesson;
  if (!lesson) return null;
  const add = async (): Promise<void> => {
    await putLesson(room.classCode, lesson);
    if (!room.inTeam) await room.send({ type: 'setLesson', lesson: null });
    handIn(room, files);
  };
  return (
    <ConfirmButton
      question={room.view.value.lesson ? t('marks.confirmAddOverLesson') : t('marks.confirmAddLesson')}
      onClick={() => attempt(add)}
    >
      {t('marks.addLesson', { title: translated(lesson.title) })}
    </ConfirmButton>
  );
}
