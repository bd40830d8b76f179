import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { AnswerValue } from '../../../../shared/lessons/question-kinds/kind.ts';
import type { Asked } from '../../../../shared/protocol/lesson-view.ts';
import { t } from '../../../../shared/text/message.ts';
import { formatNumber } from '../../../../shared/text/wording.ts';
import { Button } from '../../../controls/button.tsx';
import { squareWanted } from '../../room/asked-squares.ts';
import { placeOf } from '../../room/selection.ts';
import { AnswerBars, timesGiven } from '../answer-bars.tsx';
import type { InputProps, KindView } from './kind-view.ts';

/** The board shows every square that was chosen, so the list has only the commonest. */
const SQUARES_LISTED = 3;

export const square: KindView<'square'> = {
  label: t('questions.square'),
  fieldNames: [],
  blank: () => ({}),
  Input: SquarePicker,
  sending: 'at-once-quoted',
  display: {
    as: 'words',
    describe,
    Results({ asked, results, own }) {
      const chosen = [...new Set(results)].sort((a, b) => timesGiven(results, b) - timesGiven(results, a));
      return (
        <AnswerBars
          values={chosen.slice(0, SQUARES_LISTED)}
          results={results}
          own={own}
          describe={(value) => describe(asked, value)}
        />
      );
    },
  },
};

function describe({ moment }: Asked, value: AnswerValue): string {
  return moment ? placeOf(Number(value), moment.size) : formatNumber(Number(value));
}

function SquarePicker({ asked: { id }, isUp, send }: InputProps<'square'>): VNode {
  const claim = (): void => {
    squareWanted.value = { question: id, take: send };
  };
  useEffect(() => {
    if (isUp && !squareWanted.peek()) claim();
    return () => {
      if (squareWanted.peek()?.question === id) squareWanted.value = undefined;
    };
  }, []);
  if (squareWanted.value?.question !== id) return <Button onClick={claim}>{t('questions.pickASquare')}</Button>;
  return <p class="hint">{t('questions.pickSquareHelp')}</p>;
}
