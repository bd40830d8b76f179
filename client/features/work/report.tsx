// Builds a report with a page for each student, to print or to save.

import printer from 'icon:lucide/printer';
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { totalOf } from '../../../shared/lessons/gradebook.ts';
import { kindOf } from '../../../shared/lessons/question.ts';
import { fileOfReport, REPORT_ELEMENT, type ReportedAnswer, type ReportFile } from '../../../shared/lessons/report.ts';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import type { Asked, StudentsWork, Work } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import type { Line } from '../../chart/sketch.tsx';
import { requestOfRoom } from '../../connection/api.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { printInstead } from '../../controls/printout.tsx';
import { save } from '../../controls/save.ts';
import { attempt } from '../../controls/toasts.tsx';
import { fetchReal } from '../questions/curve-chart.tsx';
import { MarkView } from '../questions/feedback.tsx';
import { UnsentDraft } from '../questions/hosts-question.tsx';
import { viewOf } from '../questions/kinds/index.ts';
import { describeAnswer } from '../questions/results.tsx';
import { useRoom } from '../room/room-client.ts';
import { SnapshotView } from '../snapshots/snapshot-view.tsx';
import styles from './report.css?inline';
import './report.css';

type RealCurves = (asked: Asked, student: StudentsWork) => Promise<Line>;

async function reportOf(code: string, work: Work): Promise<HTMLElement> {
  const fetched = new Map<string, Promise<Line>>();
  const realOf: RealCurves = async (asked, { answers }) => {
    const moment = answers[asked.id]?.tested ?? asked.moment;
    if (kindOf(asked.question).refersTo !== 'run' || !moment || !answers[asked.id]) return [];
    const key = JSON.stringify([asked.id, moment]);
    if (!fetched.has(key)) fetched.set(key, fetchReal(asked, moment));
    return fetched.get(key) ?? [];
  };
  const pages: VNode[] = [];
  for (const student of work.students) {
    const real = await Promise.all(work.questions.map((asked) => realOf(asked, student)));
    const snapshots = await Promise.all(
      work.questions.map(async ({ id }): Promise<Snapshot | undefined> => {
        const name = student.answers[id]?.attachment;
        return name ? (await requestOfRoom(code, `attachments/${name}`)).json() : undefined;
      }),
    );
    pages.push(<Page key={student.id} work={work} student={student} real={real} snapshots={snapshots} />);
  }
  const report = Object.assign(document.createElement('div'), { id: 'report' });
  render(pages, report);
  return report;
}

interface PageProps {
  work: Work;
  student: StudentsWork;
  /** `real` and `snapshots` each have one entry for each question. */
  real: Line[];
  snapshots: (Snapshot | undefined)[];
}

function Page({ work, student, real, snapshots }: PageProps): VNode {
  return (
    <article>
      <h1 dir="auto">{student.name}</h1>
      <p class="about">
        {[...new Set([work.lesson, work.room])].flatMap((name) => (name ? translated(name) : [])).join(' · ')}
      </p>
      {totalOf(student).outOf > 0 && <p>{describeTotal(student)}</p>}
      <ol>
        {work.questions.map((asked, place) => {
          const answer = student.answers[asked.id];
          const moment = answer?.tested ?? asked.moment;
          const [snapshot, mark, draft] = [snapshots[place], student.marks[asked.id], student.drafts?.[asked.id]];
          const { display } = viewOf(asked.question);
          return (
            <li key={asked.id}>
              <h2 dir="auto">{translated(asked.question.prompt)}</h2>
              {answer && moment && display.as === 'chart' ? (
                <display.Still asked={asked} moment={moment} own={answer.value as number[]} real={real[place] ?? []} />
              ) : (
                <p dir="auto" class={answer ? undefined : 'about'}>
                  {answer ? describeAnswer(asked, answer.value) : t('answers.noAnswer')}
                </p>
              )}
              {answer?.others?.map((other, at) => (
                <p key={at} class="about" dir="auto">
                  {t('answers.alsoAnswered', { answer: describeAnswer(asked, other) })}
                </p>
              ))}
              {draft !== undefined && <UnsentDraft asked={asked} draft={draft} />}
              {snapshot && <SnapshotView snapshot={snapshot} />}
              {mark && (mark.state !== 'unanswered' || mark.comment) && <MarkView mark={mark} />}
              {answer?.late && <p class="about">{t('answers.givenAfterReveal')}</p>}
            </li>
          );
        })}
      </ol>
    </article>
  );
}

export async function printReport(code: string, work: Work): Promise<void> {
  printInstead(await reportOf(code, work));
}

export function describeTotal(student: StudentsWork): string {
  const { status, score, outOf, toMark } = totalOf(student);
  if (status === 'absent') return t('marks.absent');
  const points =
    score === null ? (toMark > 0 ? '' : t('marks.unanswered')) : t('marks.pointsOutOf', { points: score, outOf });
  return [points, toMark > 0 && t('marks.leftToMark', { count: toMark })].filter(Boolean).join(' · ');
}

/** A button that opens one student's page, to read or to print. */
export function ReadPage({ work, student }: { work: Work; student: StudentsWork }): VNode {
  const { code } = useRoom();
  const [page, setPage] = useState<HTMLElement | undefined>(undefined);
  const alone = { ...work, students: [student] };
  return (
    <>
      <Button
        label={t('answers.readPageOf', { name: student.name })}
        onClick={() => attempt(async () => setPage(await reportOf(code, alone)))}
      >
        {t('answers.readPage')}
      </Button>
      {page && (
        <Dialog title={t('answers.readPageOf', { name: student.name })} wide onClose={() => setPage(undefined)}>
          <div class="row">
            <Button icon={printer} onClick={() => attempt(() => printReport(code, alone))}>
              {t('answers.printThisPage')}
            </Button>
          </div>
          <div ref={(holder) => holder?.replaceChildren(page)} />
        </Dialog>
      )}
    </>
  );
}

/** Gathers what the teacher's server needs to mark a student's own answers. A run that cannot be read is left for the teacher. */
async function dataOf(
  code: string,
  { students: [student], questions, lesson, lessonId }: Work,
): Promise<ReportFile | null> {
  if (!student || lesson === null || lessonId === undefined) return null;
  const fetchJson = async (room: string, path: string): Promise<object> => (await requestOfRoom(room, path)).json();
  const answers: ReportedAnswer[] = [];
  for (const { id, identity, question } of questions) {
    const [given, run] = [student.answers[id], student.runs?.[id]];
    if (!given || identity === undefined) continue;
    const snapshot = given.attachment
      ? ((await fetchJson(code, `attachments/${given.attachment}`)) as Snapshot)
      : undefined;
    const file = run && (await fetchJson(run.room, `runs/${run.id}`).catch(() => undefined));
    answers.push({ identity, question, value: given.value, checked: given.checked, snapshot, run: file });
  }
  return fileOfReport({
    lessonId,
    title: lesson,
    name: student.name,
    author: student.id,
    savedAt: Date.now(),
    answers,
  });
}

/** Saves a student's own report as one HTML file, which opens in any browser and can be handed in. */
export async function saveReport(code: string, work: Work, name: string): Promise<void> {
  const page = document.implementation.createHTMLDocument(translated(work.lesson ?? 'Wildlife'));
  page.documentElement.lang = document.documentElement.lang;
  const data = Object.assign(page.createElement('script'), { type: 'application/json', id: REPORT_ELEMENT });
  // Every `<` is escaped, so that no answer can close the element.
  data.textContent = JSON.stringify(await dataOf(code, work)).replaceAll('<', '\\u003c');
  page.body.append(await reportOf(code, work), data);
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${styles}</style>`;
  const html = `<!doctype html>${page.documentElement.outerHTML.replace('<head>', () => `<head>${head}`)}`;
  save(name, new Blob([html], { type: 'text/html' }));
}
