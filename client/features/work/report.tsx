// Builds a report with a page for each student, to print or to save.

import { kindOf } from '../../../shared/lessons/question.ts';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { printInstead } from '../../controls/printout.tsx';
import { SnapshotView } from '../snapshots/snapshot-view.tsx';
import './report.css';
import { render, type VNode } from 'preact';
import type { Asked, StudentsWork, Work } from '../../../shared/protocol/lesson-view.ts';
import type { Line } from '../../chart/sketch.tsx';
import { save } from '../../controls/save.ts';
import { fetchReal } from '../questions/curve-chart.tsx';
import { viewOf } from '../questions/kinds/index.ts';
import { describeAnswer } from '../questions/results.tsx';
import styles from './report.css?inline';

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
      <ol>
        {work.questions.map((asked, place) => {
          const answer = student.answers[asked.id];
          const moment = answer?.tested ?? asked.moment;
          const snapshot = snapshots[place];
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
              {snapshot && <SnapshotView snapshot={snapshot} />}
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

/** Saves the report as one HTML file that opens in any browser. */
export async function saveReport(code: string, work: Work, name: string): Promise<void> {
  const page = document.implementation.createHTMLDocument(translated(work.lesson ?? 'Wildlife'));
  page.documentElement.lang = document.documentElement.lang;
  page.body.append(await reportOf(code, work));
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${styles}</style>`;
  const html = `<!doctype html>${page.documentElement.outerHTML.replace('<head>', () => `<head>${head}`)}`;
  save(name, new Blob([html], { type: 'text/html' }));
}
