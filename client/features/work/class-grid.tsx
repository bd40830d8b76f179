// Shows the host a live grid of students by questions.

import './class-grid.css';
import back from 'icon:lucide/arrow-left';
import next from 'icon:lucide/arrow-right';
import check from 'icon:lucide/check';
import clock from 'icon:lucide/clock';
import hide from 'icon:lucide/eye-off';
import minus from 'icon:lucide/minus';
import pencil from 'icon:lucide/pencil';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clamp } from '../../../shared/clamp.ts';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { ARROWS } from '../../controls/arrow-keys.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Icon } from '../../controls/icon.tsx';
import { useSize } from '../../controls/use-size.ts';
import { NamedAnswers } from '../questions/hosts-question.tsx';
import { useRoom } from '../room/room-client.ts';
import { areNamesHidden, type ClassWork, hideNames, type StudentAtWork, useShownWork } from './class-work.ts';
import { PROGRESS, type Progress, progressOf, STUCK_MINUTES } from './progress.ts';

const LOOKS: Record<Progress, { icon?: string; label: string }> = {
  'not-started': { label: t('grid.notStarted') },
  writing: { icon: pencil, label: t('grid.writing') },
  answered: { icon: check, label: t('grid.answered') },
  stuck: { icon: clock, label: t('grid.stuck', { minutes: STUCK_MINUTES }) },
  away: { icon: minus, label: t('grid.away') },
};

/** These are the least sizes of a cell and of a name, and the height of the buttons that turn pages, in rems. They match those in `class-grid.css`. */
const [CELL, NAME, PAGER] = [1.5, 5, 1.75];

export function ClassGrid(): VNode {
  const { data: work, fault } = useShownWork();
  const namesHidden = areNamesHidden();
  return (
    <div class="class-grid" data-testid="class-grid">
      <div class="row tight">
        <ul class="grid-key grow" aria-label={t('grid.key')}>
          {PROGRESS.map((progress) => (
            <li key={progress}>
              <Mark progress={progress} /> {LOOKS[progress].label}
            </li>
          ))}
        </ul>
        <Button icon={hide} pressed={namesHidden} onClick={() => hideNames(!namesHidden)}>
          {t('grid.hideNames')}
        </Button>
      </div>
      {fault && <p class="hint">{fault}</p>}
      {work?.students.length === 0 && <p class="hint">{t('answers.noStudents')}</p>}
      {work && <Tables work={work} />}
    </div>
  );
}

function Mark({ progress }: { progress: Progress }): VNode {
  const { icon } = LOOKS[progress];
  return (
    <span class="progress-mark" data-progress={progress}>
      {icon && <Icon src={icon} />}
    </span>
  );
}

/** Splits the students into as many tables, side by side, as show them all at once, and pages through the questions that fit. */
function layOut(students: number, questions: number, width: number, height: number): { rows: number; columns: number } {
  const rowsThatFit = Math.max(1, Math.floor(height / CELL) - 1);
  const mostTables = Math.max(1, Math.floor(width / (NAME + CELL * Math.min(questions, 2) + 0.5)));
  const tables = clamp(Math.ceil(students / rowsThatFit), 1, mostTables);
  const columns = Math.max(1, Math.floor((width / tables - NAME - 0.5) / CELL));
  return { rows: Math.max(1, Math.ceil(students / tables)), columns };
}

function Tables({ work }: { work: ClassWork }): VNode {
  const room = useRoom();
  const { students, questions } = work;
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const layOutIn = (rems: number): ReturnType<typeof layOut> =>
    layOut(students.length, questions.length, width / rem, rems);
  const whole = layOutIn(height / rem);
  const { rows, columns } = whole.columns >= questions.length ? whole : layOutIn(height / rem - PAGER);
  // Until the host turns a page, the latest questions are the ones shown.
  const [paged, setPaged] = useState(Number.POSITIVE_INFINITY);
  const first = Math.max(0, Math.min(paged, questions.length - columns));
  const shown = questions.slice(first, first + columns);
  const [focus, setFocus] = useState([0, 0]);
  const [opened, setOpened] = useState<{ student: string; question: number } | undefined>(undefined);

  const progressIn = (student: StudentAtWork, question: number): Progress =>
    progressOf(student, question, room.isPresent(student.id), Date.now());
  const within = (row = 0, column = 0): [number, number] => [
    clamp(row, 0, students.length - 1),
    clamp(column, 0, shown.length - 1),
  ];
  const [focusRow, focusColumn] = within(...focus);
  const move = (event: KeyboardEvent): void => {
    const [down, across] = ARROWS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    box.current?.querySelector<HTMLElement>(`[data-cell="${within(focusRow + down, focusColumn + across)}"]`)?.focus();
  };
  const cell = (student: StudentAtWork, row: number, { id }: Asked, column: number): VNode => (
    <td key={id}>
      <button
        type="button"
        data-cell={String([row, column])}
        tabIndex={row === focusRow && column === focusColumn ? 0 : -1}
        aria-label={t('grid.cell', {
          name: student.name,
          number: first + column + 1,
          progress: LOOKS[progressIn(student, id)].label,
        })}
        onFocus={() => setFocus([row, column])}
        onKeyDown={move}
        onClick={() => setOpened({ student: student.id, question: id })}
      >
        <Mark progress={progressIn(student, id)} />
      </button>
    </td>
  );
  const starts = students.map((_, row) => row).filter((row) => row % rows === 0);
  const [student, asked] = [
    students.find(({ id }) => id === opened?.student),
    questions.find(({ id }) => id === opened?.question),
  ];
  return (
    <div ref={box} class="grid-pane">
      <div class="grid-tables" style={{ '--questions': shown.length }}>
        {starts.map((start) => (
          <table key={start} aria-label={t('screens.progress')}>
            <thead>
              <tr>
                <th scope="col">{t('grid.questionColumn')}</th>
                {shown.map(({ id, question }, column) => (
                  <th key={id} scope="col" title={translated(question.prompt)}>
                    {first + column + 1}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {students.slice(start, start + rows).map((one, at) => (
                <tr key={one.id}>
                  <th scope="row" title={one.name}>
                    <bdi>{one.name}</bdi>
                  </th>
                  {shown.map((question, column) => cell(one, start + at, question, column))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      {shown.length < questions.length && (
        <div class="row grid-pages">
          <Button icon={back} disabled={first === 0} onClick={() => setPaged(Math.max(0, first - columns))}>
            {t('grid.earlier')}
          </Button>
          <Button icon={next} disabled={first + columns >= questions.length} onClick={() => setPaged(first + columns)}>
            {t('grid.later')}
          </Button>
        </div>
      )}
      {student && asked && (
        <Dialog title={student.name} onClose={() => setOpened(undefined)}>
          <h3 dir="auto">{translated(asked.question.prompt)}</h3>
          {(student.answers[asked.id] ?? student.drafts?.[asked.id]) !== undefined ? (
            <NamedAnswers asked={asked} work={{ ...work, students: [student] }} />
          ) : (
            <p>{t('grid.noAnswerYet', { progress: LOOKS[progressIn(student, asked.id)].label })}</p>
          )}
        </Dialog>
      )}
    </div>
  );
}
