// What a student is told about an answer: a hint, whether it was right, the key, and the teacher's mark.

import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Asked, GivenAnswer, Mark } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Explained } from '../definitions/explained.tsx';
import { viewOf } from './kinds/index.ts';

export function Hint({ text, isNeeded }: { text: string; isNeeded: boolean }): VNode {
  return (
    <details class="hint-box" open={isNeeded}>
      <summary>{t('keys.hint')}</summary>
      <p dir="auto">
        <Explained text={translated(text)} />
      </p>
    </details>
  );
}

export function Checked({ checked }: { checked: NonNullable<GivenAnswer['checked']> }): VNode {
  const texts = { right: t('keys.right'), 'try-again': t('keys.tryAgain'), wrong: t('keys.wrong') };
  const line = useRef<HTMLParagraphElement>(null);
  // On a phone it would otherwise appear out of sight, under the answer that was just pressed.
  useEffect(() => {
    if (line.current?.parentElement?.contains(document.activeElement))
      line.current.scrollIntoView({ block: 'nearest' });
  }, [checked]);
  return (
    <p ref={line} class="checked" role="status" data-checked={checked}>
      {texts[checked]}
    </p>
  );
}

export function AnswerKey({
  asked,
  own,
  expected,
}: {
  asked: Asked;
  own?: GivenAnswer;
  expected?: number;
}): VNode | null {
  const view = viewOf(asked.question);
  return view.Key ? <view.Key asked={asked} own={own} expected={expected} /> : null;
}

export function describeMark({ state, points = 0, outOf, by }: Mark): string {
  if (state === 'marked')
    return outOf === 0 ? '' : t(by === 'prediction' ? 'marks.forPredicting' : 'marks.pointsOutOf', { points, outOf });
  return { 'not-marked': t('marks.notMarked'), unanswered: t('marks.unanswered'), 'no-points': '' }[state];
}

export function MarkView({ mark }: { mark: Mark }): VNode | null {
  const words = describeMark(mark);
  if (!words && !mark.comment) return null;
  return (
    <p class="mark">
      <b>{words}</b> {mark.comment && <bdi>{mark.comment}</bdi>}
    </p>
  );
}
