// Shows the author the open step as a student will see it, while it is typed.

import type { VNode } from 'preact';
import { useCallback, useId, useState } from 'preact/hooks';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import type { Question } from '../../../shared/lessons/question.ts';
import type { AnswerValue } from '../../../shared/lessons/question-kinds/kind.ts';
import { fullNameOf } from '../../../shared/models/terms.ts';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Explained } from '../definitions/explained.tsx';
import { Hint } from '../questions/feedback.tsx';
import { viewOf } from '../questions/kinds/index.ts';
import { finishedQuestion } from '../questions/question-fields.tsx';
import { describeControls } from './control-fields.tsx';
import { useOpening } from './step-fields.tsx';
import { StepText } from './step-text.tsx';
import { openStep } from './writing.ts';

export function StepPreview({ lesson: { steps, question, pictures } }: { lesson: Lesson }): VNode {
  const index = openStep.value ?? 0;
  const step = steps[index];
  const opening = useOpening(steps, index);
  const Picture = useCallback(
    ({ name, alt }: { name: string; alt: string }) => <img src={pictures?.[name]} alt={alt} />,
    [pictures],
  );
  if (!step) return <div class="step-preview" />;
  const controls = step.controls && opening && describeControls(step.controls, opening.model);
  return (
    <div class="step-preview">
      <StepText lesson={{ ...step, question, step: index, steps: steps.length, markdown: true }} Picture={Picture} />
      {step.questions.map((one) => (
        <QuestionPreview key={`${one.id} ${one.kind}`} question={finishedQuestion(one)} />
      ))}
      {opening && (
        <p class="hint">
          {t('lessons.previewBoard', { world: fullNameOf(opening.model), tick: opening.ticks })}{' '}
          {controls
            ? t('lessons.previewControls', { count: controls.length, controls: controls.join('; ') })
            : t('lessons.previewAllControls')}
        </p>
      )}
    </div>
  );
}

/** The author can try a question, but nothing is sent. */
function QuestionPreview({ question }: { question: Question }): VNode {
  const promptId = useId();
  const [text, setText] = useState('');
  const [sent, send] = useState<AnswerValue | undefined>(undefined);
  const { Input, RowInput, display } = viewOf(question);
  const asked: Asked = { id: 0, question, state: 'open', moment: null };
  const props = { asked, isUp: false, promptId, sent, text, setText, send, sendDraft: () => undefined };
  return (
    <section class="question stack">
      <h3 id={promptId} dir="auto">
        <Explained text={translated(question.prompt) || t('questions.question')} />
      </h3>
      {question.secondTry && <p class="hint">{t('keys.twoTries')}</p>}
      {display.as === 'chart' && <p class="hint">{t('lessons.previewSketch')}</p>}
      {Input && <Input {...props} />}
      {RowInput && <RowInput {...props} />}
      {question.hint && <Hint text={question.hint} isNeeded={false} />}
    </section>
  );
}
