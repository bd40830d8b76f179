import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { kindOf, ticksAhead } from '../../../shared/lessons/question.ts';
import type { AnswerValue } from '../../../shared/lessons/question-kinds/kind.ts';
import type { Asked, Work } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { rich } from '../../controls/rich.ts';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { Attached } from '../snapshots/attached.tsx';
import { viewOf } from './kinds/index.ts';
import { describeAnswer } from './results.tsx';
import { RevealButton } from './reveal-button.tsx';
import { AtTheReveal, ShownQuestion } from './shown-question.tsx';

export function HostsQuestion({ asked, work }: { asked: Asked; work: Work | undefined }): VNode {
  const room = useRoom();
  const { id, question, state } = asked;
  const { answered } = room.view.value;
  const awaited = work?.students.filter(({ id: author, answers }) => !answers[id] && room.isPresent(author)) ?? [];
  const count = work?.students.filter(({ answers }) => answers[id]).length ?? answered[id] ?? 0;
  const { change } = question;
  const ticks = ticksAhead(question);
  const tally = useRef<HTMLDivElement>(null);
  const first = useRef(state);
  // A reveal scrolls to the results, which on a small screen would be out of sight below the step's notes.
  useEffect(() => {
    if (state === 'revealed' && first.current !== state)
      tally.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, [state]);
  return (
    <ShownQuestion asked={asked}>
      <div ref={tally} class="row">
        <p class="grow tally" role="status">
          {t('questions.answeredCount', { count, all: count + awaited.length })}
        </p>
        <Allowed to="reveal" class="contents">
          {state !== 'revealed' && (
            <RevealButton question={id}>
              {change || ticks > 0 ? t('questions.revealAndRun') : t('questions.reveal')}
            </RevealButton>
          )}
          {state === 'revealed' && (change || ticks > 0) && asked.ran !== room.run.value.id && (
            <Button onClick={() => room.send({ type: 'reveal', question: id })}>{t('questions.runOnThisBoard')}</Button>
          )}
          {asked.step === undefined && (
            <Button onClick={() => room.send({ type: 'putAway', question: id })}>{t('questions.putAway')}</Button>
          )}
        </Allowed>
      </div>
      {state !== 'revealed' && <AtTheReveal question={question} />}
      {work && (
        <details class="group">
          <summary>
            {kindOf(question).isFreeText ? t('questions.reviewTextAnswers') : t('questions.answersByName')}
          </summary>
          {awaited.length > 0 && (
            <p class="hint">
              {rich('questions.waitingForNames', { names: <bdi>{awaited.map(({ name }) => name).join(', ')}</bdi> })}
            </p>
          )}
          <NamedAnswers asked={asked} work={work} />
        </details>
      )}
    </ShownQuestion>
  );
}

export function NamedAnswers({ asked, work }: { asked: Asked; work: Work }): VNode {
  const room = useRoom();
  const { id, question } = asked;
  const { display } = viewOf(question);
  const [opened, setOpened] = useState<string | undefined>(undefined);
  const picked = work.questions.find((other) => other.id === id)?.picked ?? [];
  return (
    <ul class={display.as === 'chart' ? 'named columns' : 'named list'}>
      {work.students.map(({ id: participant, name, answers: { [id]: answer }, drafts }) => {
        if (!answer)
          return drafts?.[id] === undefined ? null : (
            <li key={participant}>
              <UnsentDraft name={name} asked={asked} draft={drafts[id]} />
            </li>
          );
        const moment = answer.tested ?? asked.moment;
        return (
          <li key={participant}>
            <p class="grow given" dir="auto">
              <small>
                {name} {answer.late && t('questions.afterTheReveal')}
              </small>{' '}
              {describeAnswer(asked, answer.value)}
              {answer.others?.map((other, place) => (
                <small key={place}>{t('answers.alsoAnswered', { answer: describeAnswer(asked, other) })}</small>
              ))}
            </p>
            {display.as === 'chart' && moment && (
              <display.Still
                asked={{ ...asked, results: [] }}
                moment={moment}
                own={answer.value as number[]}
                real={[]}
              />
            )}
            {kindOf(question).isFreeText && work.assignment === room.view.value.assignment && (
              <Switch
                label={t('questions.pickAnswerForReveal', { name })}
                on={picked.includes(participant)}
                onChange={(on) =>
                  room.send({ type: 'pick', question: id, participant, picked: on, text: String(answer.value) })
                }
              >
                {t('questions.pick')}
              </Switch>
            )}
            {answer.attachment && (
              <Button
                label={t('questions.studentSnapshot', { name })}
                expanded={opened === participant}
                onClick={() => setOpened(opened === participant ? undefined : participant)}
              >
                {t('common.snapshot')}
              </Button>
            )}
            {answer.attachment && opened === participant && <Attached name={answer.attachment} />}
          </li>
        );
      })}
    </ul>
  );
}

export function UnsentDraft({ name = '', asked, draft }: { name?: string; asked: Asked; draft: AnswerValue }): VNode {
  return (
    <p class="grow given draft" dir="auto">
      <small>
        {name} {t('marks.draftNotSent')}
      </small>{' '}
      {Array.isArray(draft)
        ? t('marks.aSketch')
        : kindOf(asked.question).isFreeText
          ? describeAnswer(asked, draft)
          : draft}
    </p>
  );
}
