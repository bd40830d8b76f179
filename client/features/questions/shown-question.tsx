import { type Question, ticksAhead } from '../../../shared/lessons/question.ts';
import { describeChange } from '../../../shared/protocol/marks.ts';
import { inWords } from '../../../shared/text/message.ts';
import './questions.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { counted } from '../../../shared/text/wording.ts';
import { useRoom } from '../room/room-client.ts';
import { Curve } from './curve.tsx';
import { Results } from './results.tsx';

/** A question as those who do not answer it see it. `children` stand under its prompt, in place of the number of answers. */
export function ShownQuestion({ asked, children }: { asked: Asked; children?: ComponentChildren }): VNode {
  const { answered } = useRoom().view.value;
  const { id, question, moment, results } = asked;
  return (
    <section class="question stack">
      <h3 dir="auto">{question.prompt}</h3>
      {!children && !results && asked.step === undefined && question.change && <AtTheReveal question={question} />}
      {children ?? (!results && <p class="tally">{counted(answered[id] ?? 0, 'answer')} so far</p>)}
      {question.kind === 'curve' ? (
        moment && <Curve asked={asked} moment={moment} known={results !== undefined} />
      ) : results ? (
        <Results asked={asked} />
      ) : (
        question.kind === 'choice' && (
          <ul class="bars">
            {question.options.map((option) => (
              <li key={option} dir="auto">
                {option}
              </li>
            ))}
          </ul>
        )
      )}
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
    change && fits && inWords(describeChange(model, change)),
    ticks > 0 && `the board runs ${counted(ticks, 'tick')}`,
  ].filter(Boolean);
  return parts.length > 0 ? <p class="hint">At the reveal: {parts.join(', and ')}.</p> : null;
}
