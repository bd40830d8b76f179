import eye from 'icon:lucide/eye';
import type { VNode } from 'preact';
import { ticksAhead } from '../../../shared/lessons/question.ts';
import type { Asked, Work } from '../../../shared/protocol/lesson-view.ts';
import { describeChange } from '../../../shared/protocol/marks.ts';
import { inWords } from '../../../shared/text/message.ts';
import { counted } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { CurveChart } from './curve.tsx';
import { describeAnswer } from './results.tsx';
import { ShownQuestion } from './shown-question.tsx';

export function HostsQuestion({ asked, work }: { asked: Asked; work: Work | undefined }): VNode {
  const room = useRoom();
  const { id, question, state } = asked;
  const { people, answered } = room.view.value;
  const awaited =
    work?.students.filter(({ id: author, answers }) => !answers[id] && people.some((here) => here.id === author)) ?? [];
  const count = work?.students.filter(({ answers }) => answers[id]).length ?? answered[id] ?? 0;
  const { change } = question;
  const ticks = ticksAhead(question);
  return (
    <ShownQuestion asked={asked}>
      <div class="row">
        <p class="grow tally" role="status">
          {count} of {count + awaited.length} answered
        </p>
        <Allowed to="reveal" class="contents">
          {state !== 'revealed' && (
            <Button kind="primary" icon={eye} onClick={() => room.send({ type: 'reveal', question: id })}>
              {change || ticks > 0 ? 'Reveal and run' : 'Reveal'}
            </Button>
          )}
          {asked.step === undefined && (
            <Button onClick={() => room.send({ type: 'putAway', question: id })}>Put away</Button>
          )}
        </Allowed>
      </div>
      {state !== 'revealed' && (change || ticks > 0) && (
        <p class="hint">
          At the reveal:{' '}
          {[
            change && inWords(describeChange(room.model.value, change)),
            ticks > 0 && `the board runs ${counted(ticks, 'tick')}`,
          ]
            .filter(Boolean)
            .join(', and ')}
          .
        </p>
      )}
      {work && (
        <details class="group">
          <summary>Who said what (only you see this)</summary>
          {awaited.length > 0 && (
            <p class="hint">
              Waiting for <bdi>{awaited.map(({ name }) => name).join(', ')}</bdi>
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
  const picked = work.questions.find((other) => other.id === id)?.picked ?? [];
  return (
    <ul class={question.kind === 'curve' ? 'named columns' : 'named list'}>
      {work.students.map(({ id: participant, name, answers: { [id]: answer } }) => {
        if (!answer) return null;
        const moment = answer.tested ?? asked.moment;
        return (
          <li key={participant}>
            <p class="grow given" dir="auto">
              <small>
                {name} {answer.late && '(after the reveal)'}
              </small>{' '}
              {question.kind !== 'curve' && describeAnswer(asked, answer.value)}
            </p>
            {question.kind === 'curve' && moment && (
              <CurveChart asked={{ ...asked, results: [] }} moment={moment} own={answer.value as number[]} real={[]} />
            )}
            {question.kind === 'text' && (
              <Switch
                label={`Pick ${name}’s answer for the reveal`}
                on={picked.includes(participant)}
                onChange={(on) => room.send({ type: 'pick', question: id, participant, picked: on })}
              >
                Pick
              </Switch>
            )}
          </li>
        );
      })}
    </ul>
  );
}
