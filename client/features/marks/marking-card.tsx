// Shows the host one answer with its evidence, and takes a score and a comment for it.

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LONGEST_COMMENT } from '../../../shared/lessons/marking.ts';
import { LARGEST_MARK } from '../../../shared/lessons/question-kinds/kind.ts';
import type { Asked, Mark, StudentsWork, Work } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { numberIn } from '../../controls/number-input.tsx';
import { OneFieldForm } from '../../controls/one-field-form.tsx';
import { isInField } from '../../controls/press.ts';
import { AnswerKey, describeMark } from '../questions/feedback.tsx';
import { UnsentDraft } from '../questions/hosts-question.tsx';
import { viewOf } from '../questions/kinds/index.ts';
import { describeAnswer } from '../questions/results.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { Attached } from '../snapshots/attached.tsx';

const MOST_OFFERED = 8;
const LARGEST_KEY = 9;

interface CardProps {
  work: Work;
  student: StudentsWork;
  asked: Asked;
  showsPrompt: boolean;
  onMarked(): void;
}

export function MarkingCard({ work, student, asked, showsPrompt, onMarked }: CardProps): VNode {
  const room = useRoom();
  const card = useRef<HTMLElement>(null);
  const [{ id, question }, participant] = [asked, student.id];
  const mark = student.marks[id] as Mark;
  const answer = student.answers[id];
  const [comment, setComment, takeComment] = useComment(id, participant, mark.comment ?? '');
  // The card has the focus, so that a digit scores it at once.
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  const busy = useRef(false);
  const give = async (points: number | null): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    const { ok } = await room.send({
      type: 'mark',
      question: id,
      participant,
      points,
      comment,
      answeredAt: answer?.at ?? null,
    });
    busy.current = false;
    if (ok) takeComment();
    card.current?.focus({ preventScroll: true });
    if (ok && points !== null) onMarked();
  };
  const reuse = (used: string): void => {
    setComment(`${comment} ${used}`.trim().slice(0, LONGEST_COMMENT));
    card.current?.focus({ preventScroll: true });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isDigit = /^\d$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (!isDigit || isInField(event) || mark.outOf > LARGEST_KEY || Number(event.key) > mark.outOf) return;
    event.stopPropagation();
    void give(Number(event.key));
  };
  const levels = ('rubric' in question && question.rubric) || [];
  const wholes =
    mark.outOf <= LARGEST_KEY ? Array.from({ length: Math.floor(mark.outOf) + 1 }, (_, points) => points) : [0];
  const scores =
    mark.outOf > 0
      ? [...new Set([...wholes, mark.outOf, ...levels.map(({ points }) => points)])].sort((a, b) => a - b)
      : [];
  const typed =
    (most: number, use: (value: number) => unknown) =>
    (text: string): string | undefined => {
      const { value, fault } = numberIn(text, { min: 0, max: most, integer: false });
      return value === undefined ? fault : void use(value);
    };
  return (
    <section ref={card} class="marking-card stack" tabIndex={-1} aria-label={student.name} onKeyDown={onKeyDown}>
      <h3>
        <bdi class="grow">{showsPrompt ? translated(question.prompt) : student.name}</bdi>
        <span class="badge" data-kind={mark.state === 'not-marked' ? 'waiting' : undefined}>
          {describeMark(mark) || t('marks.noPoints')}
        </span>
      </h3>
      <TheAnswer key={`${participant} ${id}`} student={student} asked={asked} />
      <Allowed to="mark">
        <div class="scores" data-described={levels.length > 0}>
          {scores.map((points) => (
            <Button
              key={points}
              label={t('marks.give', { points })}
              pressed={mark.points === points}
              onClick={() => give(points)}
            >
              <b>{formatNumber(points)}</b>{' '}
              {levels
                .filter((level) => level.points === points)
                .map(({ text }) => translated(text))
                .join(' ')}
            </Button>
          ))}
        </div>
        <textarea
          class="prose"
          rows={1}
          dir="auto"
          maxLength={LONGEST_COMMENT}
          aria-label={t('marks.comment')}
          placeholder={t('marks.commentHint')}
          value={comment}
          onInput={({ currentTarget }) => setComment(currentTarget.value)}
        />
        <fieldset class="row starters" aria-label={t('marks.earlierComments')}>
          {commentsIn(work, id)
            .filter((used) => !comment.includes(used))
            .map((used) => (
              <Button key={used} title={used} onClick={() => reuse(used)}>
                <bdi>{used.length > 60 ? `${used.slice(0, 60)}…` : used}</bdi>
              </Button>
            ))}
        </fieldset>
        <details class="group" open={mark.outOf === 0 || mark.outOf > LARGEST_KEY}>
          <summary>{t('marks.otherScores')}</summary>
          <div key={`${participant} ${id}`} class="stack">
            {mark.outOf > 0 && (
              <OneFieldForm
                label={t('marks.anyScore', { outOf: mark.outOf })}
                action={t('marks.giveIt')}
                onSubmit={typed(mark.outOf, give)}
              />
            )}
            {mark.by === 'teacher' && <Button onClick={() => give(null)}>{t('marks.takeBack')}</Button>}
            <OneFieldForm
              label={t('marks.worth')}
              action={t('marks.setWorth')}
              onSubmit={typed(LARGEST_MARK, (points) => room.send({ type: 'questionPoints', question: id, points }))}
            />
          </div>
        </details>
      </Allowed>
    </section>
  );
}

/** Holds a comment while it is typed. It is saved when the host moves on, unless `take` has said that it went with a score. */
function useComment(
  question: number,
  participant: string,
  saved: string,
): [text: string, set: (text: string) => void, take: () => void] {
  const room = useRoom();
  const key = `${participant} ${question}`;
  const [typed, setTyped] = useState<{ key: string; text: string } | undefined>(undefined);
  const unsaved = useRef<(() => void) | undefined>(undefined);
  const save = (): void => {
    unsaved.current?.();
    unsaved.current = undefined;
  };
  useEffect(() => save, [key]);
  useEffect(() => {
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const set = (text: string): void => {
    setTyped({ key, text });
    unsaved.current = () => void room.send({ type: 'mark', question, participant, comment: text });
  };
  const take = (): void => {
    unsaved.current = undefined;
  };
  return [typed?.key === key ? typed.text : saved, set, take];
}

const SAVE_AFTER_MS = 1500;

/** Lists the comments that have been given in this assignment: this question's first, and the most used first. */
function commentsIn({ students }: Work, question: number): string[] {
  const weights = new Map<string, number>();
  for (const [id, { comment }] of students.flatMap(({ marks }) => Object.entries(marks)))
    if (comment) weights.set(comment, (weights.get(comment) ?? 0) + (Number(id) === question ? 1000 : 1));
  return [...weights]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_OFFERED)
    .map(([comment]) => comment);
}

function TheAnswer({ student, asked }: Pick<CardProps, 'student' | 'asked'>): VNode {
  const { id } = asked;
  const [answer, draft] = [student.answers[id], student.drafts?.[id]];
  const { display } = viewOf(asked.question);
  const moment = answer?.tested ?? asked.moment;
  const notes = [
    answer?.revised ? t('marks.revised') : answer?.late && t('questions.afterTheReveal'),
    answer?.handedIn && t('marks.fromHomework'),
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div class="the-answer" tabIndex={0}>
      <div class="stack">
        {answer && display.as === 'words' && (
          <p class="given" dir="auto">
            {describeAnswer(asked, answer.value)}
            {answer.others?.map((other, place) => (
              <small key={place}>{t('answers.alsoAnswered', { answer: describeAnswer(asked, other) })}</small>
            ))}
            <small>{notes.filter(Boolean).join(' · ')}</small>
          </p>
        )}
        {answer && display.as === 'chart' && moment && (
          <display.Live
            asked={asked}
            moment={moment}
            known={asked.state === 'revealed' || answer.tested !== undefined}
            own={answer.value as number[]}
          />
        )}
        {draft !== undefined && <UnsentDraft asked={asked} draft={draft} />}
        {!answer && draft === undefined && <p class="hint">{t('answers.noAnswer')}</p>}
        <AnswerKey asked={asked} own={answer} expected={student.marks[id]?.expected} />
      </div>
      {answer?.attachment && <Attached name={answer.attachment} />}
    </div>
  );
}
