import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gradesTable } from '../../../shared/lessons/gradebook.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import type { Cell, Table } from '../../../shared/text/table.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { Scrolls } from '../../controls/card.tsx';
import { Switch } from '../../controls/fields.tsx';
import { stemOf } from '../../controls/file-name.ts';
import { Loading } from '../../controls/loading.tsx';
import { TableDownload } from '../../controls/table-download.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import type { ClassWork } from '../work/class-work.ts';

/** The tables are in English, as spreadsheets are. These are their words in the reader's language. */
const WORDS = new Map<Cell, string>([
  ['name', t('marks.student')],
  ['student_id', t('marks.studentId')],
  ['status', t('marks.status')],
  ['score', t('marks.score')],
  ['out_of', t('marks.outOf')],
  ['to_mark', t('marks.toMark')],
  ['absent', t('marks.absent')],
  ['unanswered', t('marks.unanswered')],
  ['not marked', t('marks.notMarked')],
  ['marked', t('marks.marked')],
  ['Questions in class', t('answers.questionsInClass')],
]);

function headingOf(column: string): string {
  const [, question] = column.match(/^question_(\d+)$/) ?? [];
  const [, number = '', title = column] = column.match(/^(\d+\. )(.*)$/) ?? [];
  return question
    ? t('marks.questionNumber', { number: Number(question) })
    : (title === 'out_of' ? '' : number) + (WORDS.get(title) ?? translated(title));
}

export function Gradebook({ work }: { work: ClassWork }): VNode {
  const room = useRoom();
  const [isAll, setAll] = useState(false);
  const which = isAll ? '?assignment=all' : work.assignment === null ? '' : `?assignment=${work.assignment}`;
  return (
    <>
      <div class="row">
        <TableDownload
          isForImport
          label={t('marks.gradebook')}
          name={() =>
            stemOf([
              translated(work.room ?? room.classCode),
              isAll ? null : translated(work.lesson ?? ''),
              t('marks.fileName'),
            ])
          }
          table={async () => (await requestOfRoom(room.code, `grades${which}`)).json()}
        />
        <Switch on={isAll} onChange={setAll}>
          {t('marks.allAssignments')}
        </Switch>
      </div>
      {isAll ? <AllGrades /> : <Grades table={gradesTable(work)} />}
    </>
  );
}

function AllGrades(): VNode {
  const { data, fault } = useFetched<Table>('grades?assignment=all', '');
  return data ? <Grades table={data} /> : <Loading fault={fault} />;
}

function Grades({ table: { columns, rows } }: { table: Table }): VNode {
  const all = [...rows];
  const shown = [...columns.keys()].filter((at) => columns[at] !== 'student_id' || all.some((row) => row[at]));
  return (
    <Scrolls class="gradebook">
      <table aria-label={t('marks.gradebook')}>
        <thead>
          <tr>
            {shown.map((at) => (
              <th key={at} scope="col">
                {headingOf(columns[at] ?? '')}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {all.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {shown.slice(1).map((at) => {
                const cell = cells[at - 1] ?? null;
                const word = at > 1 ? WORDS.get(cell) : undefined;
                return (
                  <td key={at} data-word={word && cell}>
                    {word ?? (typeof cell === 'number' ? formatNumber(cell) : cell)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolls>
  );
}
