// Compares a teacher's classes on one lesson, question by question.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { compareClasses } from '../../../shared/lessons/comparison.ts';
import type { AssignmentListing, Work } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { Scrolls } from '../../controls/card.tsx';
import { SelectField } from '../../controls/form.tsx';
import { attempt } from '../../controls/toasts.tsx';

type Taught = AssignmentListing & { code: string };

async function taughtIn(code: string): Promise<Taught[]> {
  const assignments: AssignmentListing[] = await (await requestOfRoom(code, 'assignments')).json();
  return assignments.filter(({ answered, lessonId }) => answered && lessonId).map((one) => ({ ...one, code }));
}

/** Lists each class's latest assignment of a lesson. */
const latestOf = (taught: Taught[], lessonId: string | undefined): Taught[] =>
  taught.filter(
    (one, place) =>
      one.lessonId === lessonId &&
      place === taught.findIndex((other) => other.code === one.code && other.lessonId === lessonId),
  );

export function CompareClasses({ codes }: { codes: string[] }): VNode | null {
  const [taught, setTaught] = useState<Taught[]>([]);
  const [chosen, choose] = useState<string | undefined>(undefined);
  const [works, setWorks] = useState<{ lessonId?: string; classes: (Work & { code: string })[] }>({ classes: [] });
  // A class that cannot be read says so on its own card.
  useEffect(
    () => void Promise.all(codes.map((code) => taughtIn(code).catch(() => []))).then((all) => setTaught(all.flat())),
    [codes.join()],
  );
  const shared = [...taught]
    .sort((a, b) => b.startedAt - a.startedAt)
    .filter((one) => latestOf(taught, one.lessonId).length > 1);
  const options = [...new Map(shared.map(({ lessonId = '', title }) => [lessonId, translated(title ?? '')]))].map(
    ([value, label]) => ({ value, label }),
  );
  const lessonId = chosen ?? options[0]?.value;
  useEffect(() => {
    const workOf = async ({ code, id }: Taught): Promise<Work & { code: string }> => ({
      ...(await (await requestOfRoom(code, `work?assignment=${id}`)).json()),
      code,
    });
    if (lessonId)
      void attempt(async () =>
        setWorks({ lessonId, classes: await Promise.all(latestOf(taught, lessonId).map(workOf)) }),
      );
  }, [lessonId, taught]);
  if (!lessonId) return null;
  const classes = works.lessonId === lessonId ? works.classes : [];
  return (
    <section class="card stack">
      <h2>{t('teacher.compareClasses')}</h2>
      <SelectField label={t('screens.lesson')} value={lessonId} options={options} onChange={choose} />
      <Scrolls class="comparison-table">
        <table>
          <thead>
            <tr>
              <th scope="col">{t('questions.question')}</th>
              {classes.map(({ code, room }) => (
                <th key={code} scope="col">
                  <bdi>{translated(room ?? code)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {compareClasses(classes).map(({ question, results }, row) => (
              <tr key={row}>
                <th scope="row" dir="auto">
                  {translated(question.prompt)}
                </th>
                {results.map((result, at) => (
                  <td key={at}>
                    {result?.percent !== undefined && <b>{t('teacher.percent', { percent: result.percent })}</b>}
                    <small>
                      {result
                        ? t('teacher.answeredAndMarked', { answered: result.answered, marked: result.marked })
                        : t('teacher.notAsked')}
                    </small>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolls>
      <p class="hint">{t('teacher.comparisonNote')}</p>
    </section>
  );
}
