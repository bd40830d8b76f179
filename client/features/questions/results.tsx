import type { VNode } from 'preact';
import { kindOf } from '../../../shared/lessons/question.ts';
import type { AnswerValue } from '../../../shared/lessons/question-kinds/kind.ts';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { viewOf } from './kinds/index.ts';

/** Puts an answer into words. An answer that is drawn on a chart gives an empty string. */
export function describeAnswer(asked: Asked, value: AnswerValue): string {
  const { display } = viewOf(asked.question);
  return display.as === 'words' ? display.describe(asked, value) : '';
}

/** Shows the class's answers, without names, unless they are on the question's own chart. */
export function Results({ asked, own }: { asked: Asked; own?: AnswerValue }): VNode | null {
  const { question, results = [] } = asked;
  const { display } = viewOf(question);
  if (display.as === 'chart') return null;
  if (results.length > 0) return <display.Results asked={asked} results={results} own={own} />;
  return (
    <p class="hint">{kindOf(question).isFreeText ? t('questions.noAnswersPicked') : t('questions.nobodyAnswered')}</p>
  );
}
