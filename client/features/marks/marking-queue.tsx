// Takes the host through the answers one at a time: everyone's to one question, or one student's to every question.

import back from 'icon:lucide/arrow-left';
import next from 'icon:lucide/arrow-right';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Asked, StudentsWork, Work } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { describeTotal, ReadPage } from '../work/report.tsx';
import { MarkingCard } from './marking-card.tsx';
import { waitsForTeacher } from './waiting.ts';

interface Pair {
  student: StudentsWork;
  asked: Asked;
}

const waits = ({ student, asked }: Pair): boolean => waitsForTeacher(student, asked);

const keyOf = ({ student, asked }: Pair): string => `${student.id} ${asked.id}`;

export function MarkingQueue({ work, by }: { work: Work; by: 'question' | 'student' }): VNode {
  const students = work.students.filter(({ isVisitor, absent }) => !isVisitor && !absent);
  const inOrder: Pair[] =
    by === 'question'
      ? work.questions.flatMap((asked) => students.map((student) => ({ student, asked })))
      : students.flatMap((student) => work.questions.map((asked) => ({ student, asked })));
  const pairs = inOrder.filter(({ student, asked }) => student.marks[asked.id]);
  // The place is fixed when the queue opens, so that answers which arrive meanwhile do not move it.
  const [key, setKey] = useState(() => pairs.filter(waits).map(keyOf)[0]);
  const place = Math.max(
    0,
    pairs.findIndex((pair) => keyOf(pair) === key),
  );
  const current = pairs[place];
  if (!current) return <p class="hint">{t('marks.nothingYet')}</p>;

  const groupOf = ({ student, asked }: Pair): string => (by === 'question' ? String(asked.id) : student.id);
  const goTo = (pair: Pair | undefined): void => pair && setKey(keyOf(pair));
  const inGroup = (group: string): Pair[] => pairs.filter((pair) => groupOf(pair) === group);
  const groups = [...new Map(pairs.map((pair) => [groupOf(pair), pair]))];
  const nameOf = ({ student, asked }: Pair): string =>
    by === 'question' ? `${work.questions.indexOf(asked) + 1}. ${translated(asked.question.prompt)}` : student.name;
  const own = inGroup(groupOf(current));
  const left = pairs.filter(waits).length;
  // After an unmarked answer, skip to the next unmarked one. Otherwise the host is reading them all, so go to the next.
  const onward = (): void =>
    goTo(waits(current) ? [...pairs.slice(place + 1), ...pairs.slice(0, place)].find(waits) : pairs[place + 1]);
  return (
    <>
      <div class="row tight">
        <select
          class="grow"
          aria-label={by === 'question' ? t('questions.question') : t('marks.student')}
          value={groupOf(current)}
          onChange={({ currentTarget: { value } }) => goTo(inGroup(value).find(waits) ?? inGroup(value)[0])}
        >
          {groups.map(([group, pair]) => (
            <option key={group} value={group}>
              {inGroup(group).some(waits) &&
                `${t('marks.toMarkShort', { count: inGroup(group).filter(waits).length })} · `}
              {nameOf(pair)}
            </option>
          ))}
        </select>
        <Button
          repeats
          icon={back}
          label={t('marks.previous')}
          disabled={place === 0}
          onClick={() => goTo(pairs[place - 1])}
        />
        <Button
          repeats
          icon={next}
          label={t('marks.next')}
          disabled={place === pairs.length - 1}
          onClick={() => goTo(pairs[place + 1])}
        />
      </div>
      <p class="hint" role="status">
        {t('marks.place', { number: own.indexOf(current) + 1, count: own.length })} ·{' '}
        {left > 0 ? t('marks.leftToMark', { count: left }) : t('marks.allMarked')}
      </p>
      <MarkingCard work={work} {...current} showsPrompt={by === 'student'} onMarked={onward} />
      {by === 'student' && (
        <div class="row">
          <b class="grow">{describeTotal(current.student)}</b>
          <ReadPage work={work} student={current.student} />
        </div>
      )}
    </>
  );
}
