import check from 'icon:lucide/check';
import flask from 'icon:lucide/flask-conical';
import undo from 'icon:lucide/undo-2';
import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { isPrediction, kindOf, ticksAhead } from '../../../shared/lessons/question.ts';
import type { AnswerValue } from '../../../shared/lessons/question-kinds/kind.ts';
import type { Asked, GivenAnswer, Mark, Moment } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { asTyped } from '../../../shared/text/wording.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { Icon } from '../../controls/icon.tsx';
import { Explained } from '../definitions/explained.tsx';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { Attach, Attached } from '../snapshots/attached.tsx';
import { attachmentFor } from '../snapshots/attaching.ts';
import { kept } from '../snapshots/kept.ts';
import { draftOf, excessOf, isFinal, isUnsent, sendAnswer, sendAttachment, setDraft } from './drafts.ts';
import { AnswerKey, Checked, Hint, MarkView } from './feedback.tsx';
import { noteAnswering } from './into-answer.tsx';
import { viewOf } from './kinds/index.ts';
import { describeAnswer, Results } from './results.tsx';
import { AtTheReveal } from './shown-question.tsx';
import './questions.css';

interface AnswerCardProps {
  asked: Asked;
  /** Whether the board is set up for the question. */
  isUp: boolean;
  /** The student's answers, if the question is from an assignment other than this room's. */
  earlier?: Record<number, GivenAnswer>;
  /** The student's mark, once it has been returned. */
  mark?: Mark;
}

/** Shows a student a question to answer, and later the class's results. */
export function AnswerCard({ asked, isUp, earlier, mark }: AnswerCardProps): VNode {
  const room = useRoom();
  const prompt = useId();
  const [fault, setFault] = useState<string | undefined>(undefined);
  // The sketch before its latest stroke, which on a phone may have been meant as a scroll.
  const [undrawn, setUndrawn] = useState<number[] | undefined>(undefined);
  const { id, question, state, results } = asked;
  const view = viewOf(question);
  const { display } = view;
  const { isFreeText } = kindOf(question);
  const { lesson, signIn } = room.view.value;
  const given = (earlier ?? room.view.value.answers)[id];
  const atOwnPace = lesson?.pace === 'own';
  const mayBeLate = state === 'revealed' && (isFreeText ? !given || given.late === true : !given && atOwnPace);
  const open = mark?.revisable ?? (!earlier && !isFinal(given) && (state === 'open' || mayBeLate));
  const testsAlone = isUp && room.ownBoard.value && atOwnPace && asked.step !== undefined && isPrediction(question);
  const draft = open ? draftOf(room, id) : undefined;
  const unsent = open && isUnsent(room, id, given);
  const [waiting, setWaiting] = attachmentFor(room, id);
  const send = async (value: AnswerValue): Promise<void> => {
    const refusal = await sendAnswer(
      room,
      id,
      value,
      kept.value.find((one) => one.id === waiting),
    );
    setFault(refusal);
    if (!refusal) setWaiting(undefined);
  };
  // The attachment is sent at once if the answer has been sent, and otherwise goes with the answer.
  const attach = (chosen: number | undefined): void => {
    if (given && (!unsent || chosen === undefined))
      void sendAttachment(room, id, given.value, kept.value.find((one) => one.id === chosen) ?? null).then(setFault);
    setWaiting(given && !unsent ? undefined : chosen);
  };
  const sendDraft = async (): Promise<void> => {
    if (draft === undefined) return;
    const { value, fault: unreadable } = view.readDraft?.(draft) ?? { value: draft };
    if (value === undefined) setFault(unreadable);
    else await send(value);
  };
  const setText = (typed: string): void => setDraft(room, id, typed, earlier ? 'in-browser' : 'on-server');
  const sketch = (draft ?? given?.value) as number[] | undefined;
  const draw = (counts: number[], begins: boolean): void => {
    if (begins) setUndrawn(sketch);
    setDraft(room, id, counts);
  };
  const undraw = (): void => {
    if (undrawn) setDraft(room, id, undrawn);
    setUndrawn(undefined);
  };
  const sent = typeof given?.value === 'number' ? asTyped(given.value) : String(given?.value ?? '');
  const text = String(draft ?? sent);
  const inputProps = { asked, isUp, promptId: prompt, sent: given?.value, text, setText, send, sendDraft };
  const moment = given?.tested ?? (testsAlone ? presentMoment(room, asked) : asked.moment);
  const lost = !open && isUnsent(room, id, given) ? draftOf(room, id) : undefined;
  const tests =
    testsAlone &&
    given &&
    !unsent &&
    given.tested?.run !== room.run.value.id &&
    (!given.tested || question.change || ticksAhead(question) > 0);
  useEffect(() => setFault(undefined), [open, room.live.value]);

  const heading = (
    <h3 id={prompt} dir="auto">
      <Explained text={translated(question.prompt)} />
    </h3>
  );
  // A student gives their name before their first answer, so that no work is ever nobody's.
  if (open && signIn)
    return (
      <section class="question stack" data-testid="answer">
        {heading}
      </section>
    );
  return (
    <section
      class="question stack"
      data-testid="answer"
      data-checked={given?.checked}
      data-question={isUp ? id : undefined}
      aria-labelledby={prompt}
      onFocusIn={() => noteAnswering(id)}
    >
      {heading}
      {open && asked.step === undefined && question.change && <AtTheReveal question={question} />}
      {display.as === 'chart' && moment && (
        <display.Live
          asked={asked}
          moment={moment}
          known={!open && (!testsAlone || given?.tested !== undefined)}
          own={sketch}
          onDraw={open ? draw : undefined}
        />
      )}
      {open && isFreeText && <Attach attached={given?.attachment !== undefined} waiting={waiting} onChoose={attach} />}
      {open && !given && question.secondTry && !isPrediction(question) && <p class="hint">{t('keys.twoTries')}</p>}
      {open && view.Input && <view.Input {...inputProps} />}
      {!open && given && display.as === 'words' && (
        <p class="given" dir="auto">
          <small>{t('questions.yourAnswer')}</small> {describeAnswer(asked, given.value)}
        </p>
      )}
      {!open && !given && <p class="hint">{t('questions.didNotAnswer')}</p>}
      {lost !== undefined && (
        <p class="given" dir="auto">
          <small>{given ? t('questions.changeNotSent') : t('questions.notSentInTime')}</small>{' '}
          {Array.isArray(lost) ? t('questions.yourLatestSketch') : lost}
        </p>
      )}
      {open && (
        <div class="row">
          {view.RowInput && <view.RowInput {...inputProps} />}
          {view.sending === 'by-button' && (!given || unsent) && (
            <Button kind="primary" disabled={!unsent} onClick={sendDraft}>
              {given ? t('questions.sendTheChange') : t('questions.send')}
            </Button>
          )}
          {unsent && undrawn && <Button icon={undo} label={t('questions.undoStroke')} onClick={undraw} />}
          <p class="grow sent" role="status" data-sent={given && !unsent}>
            {unsent
              ? describeUnsent(draft, !SINGLE_FILE && !earlier)
              : given &&
                !given.checked && (
                  <>
                    <Icon src={check} />{' '}
                    {view.sending === 'at-once-quoted'
                      ? t('questions.sentAnswer', { answer: describeAnswer(asked, given.value) })
                      : t('questions.sent')}{' '}
                    {t('questions.canStillChange')}
                  </>
                )}
          </p>
        </div>
      )}
      {tests && (
        <div class="row">
          <Button
            kind={given.tested ? undefined : 'primary'}
            icon={flask}
            onClick={() => room.send({ type: 'reveal', question: id })}
          >
            {given.tested ? t('questions.testItAgain') : t('questions.submitAndTest')}
          </Button>
        </div>
      )}
      {given?.checked && (open || given.checked !== 'try-again') && !mark && <Checked checked={given.checked} />}
      {open && question.hint && <Hint text={question.hint} isNeeded={given?.checked === 'try-again'} />}
      <Fault text={fault} />
      {mark && <MarkView mark={mark} />}
      <AnswerKey asked={asked} own={given} expected={mark?.expected} />
      {given?.attachment && <Attached name={given.attachment} />}
      {state === 'closed' && !open && <p class="hint">{t('questions.questionClosed')}</p>}
      {results && <Results asked={asked} own={given?.value} />}
    </section>
  );
}

/** On a student's own board, a prediction starts from where that board stands. */
function presentMoment({ code, run, tick }: RoomClient, { moment }: Asked): Moment | null {
  return moment && { ...moment, room: code, run: run.value.id, tick: tick.value };
}

function describeUnsent(draft: AnswerValue | undefined, goesToServer: boolean): string {
  const notSent = t('questions.notSentYet');
  const count = excessOf(draft);
  if (count > 0) return `${notSent} ${t('questions.draftTooLong', { count })}`;
  return goesToServer ? `${notSent} ${t('questions.teacherSeesDraft')}` : notSent;
}
