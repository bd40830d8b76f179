import type { VNode } from 'preact';
import type { AnswerValue } from '../../../shared/lessons/question-kinds/kind.ts';
import { t } from '../../../shared/text/message.ts';

interface AnswerBarsProps {
  /** The answers that get a bar, in order. */
  values: AnswerValue[];
  results: AnswerValue[];
  own: AnswerValue | undefined;
  describe(value: AnswerValue): string;
}

/** Shows how many of the class gave each answer. */
export function AnswerBars({ values, results, own, describe }: AnswerBarsProps): VNode {
  const most = Math.max(...values.map((value) => timesGiven(results, value)));
  return (
    <ul class="bars">
      {values.map((value) => (
        <li key={String(value)} style={{ '--share': timesGiven(results, value) / most }}>
          <span class="grow">
            <bdi>{describe(value)}</bdi> {value === own && <span class="badge">{t('questions.yours')}</span>}
          </span>
          <b>{timesGiven(results, value)}</b>
        </li>
      ))}
    </ul>
  );
}

export function timesGiven(results: AnswerValue[], value: AnswerValue): number {
  return results.filter((given) => given === value).length;
}
