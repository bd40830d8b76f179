import './questions.css';
import type { ComponentChildren, VNode } from 'preact';
import { type Question, ticksAhead } from '../../../shared/lessons/question.ts';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { describeChange } from '../../../shared/protocol/marks.ts';
import { translated } from '../../../shared/text/language.ts';
import { allOf, message, t } from '../../../shared/text/message.ts';
import { useRoom } from '../room/room-client.ts';
import { AnswerKey } from './feedback.tsx';
import { viewOf } from './kinds/index.ts';
import { Results } from './results.tsx';

/** Shows a question to those who do not answer it. `children` go under its prompt, in place of the answer count. */
export function ShownQuestion({ asked, children }: { asked: Asked; children?: ComponentChildren }): VNode {
  const { answered } = useRoom().view.value;
  const { id, question, moment, results } = asked;
  const { display } = viewOf(question);
  return (
    <section class="question stack">
      <h3 dir="auto">{translated(question.prompt)}</h3>
      {!children && !results && asked.step === undefined && question.change && <AtTheReveal question={question} />}
      {children ??
        (!results && id in answered && (
          <p class="tally">{t('questions.answersSoFar', { count: answered[id] ?? 0 })}</p>
        ))}
      {display.as === 'chart' && moment && <display.Live asked={asked} moment={moment} known={results !== undefined} />}
      {display.as === 'words' && !results && display.Preview && <display.Preview question={question} />}
      {results && <Results asked={asked} />}
      {results && <AnswerKey asked={asked} />}
    </section>
  );
}

export function AtTheReveal({ question }: { question: Question }): VNode | null {
  const model = useRoom().model.value;
  const { change } = question;
  const ticks = ticksAhead(question);
  // The room may have gone to a model without those settings.
  const fits =
    change?.type !== 'params' ||
    Object.keys(change.values).every((key) => model.parameters.some((one) => one.key === key));
  const parts = [
    ...(change && fits ? [describeChange(model, change)] : []),
    ...(ticks > 0 ? [message('questions.revealRunsTicks', { ticks })] : []),
  ];
  return parts.length > 0 ? <p class="hint">{t('questions.revealSummary', { what: allOf(parts) })}</p> : null;
}
