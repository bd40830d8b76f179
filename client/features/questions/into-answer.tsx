// Puts a measurement or a snapshot into an answer, so that a student never has to carry it there in their head.

import clip from 'icon:lucide/paperclip';
import type { ComponentChildren, VNode } from 'preact';
import { kindOf } from '../../../shared/lessons/question.ts';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { showError, tell } from '../../controls/toasts.tsx';
import { showAnswers } from '../room/open-tool.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { attachmentFor } from '../snapshots/attaching.ts';
import { keepSnapshot, type SnapshotProps } from '../snapshots/snapshots.tsx';
import { draftOf, isFinal, isUnsent, sendAttachment, setDraft } from './drafts.ts';
import { viewOf } from './kinds/index.ts';
import type { Measurement } from './kinds/kind-view.ts';

/** The question that the student was last in. */
let answering: number | undefined;

export function noteAnswering(id: number): void {
  answering = id;
}

function openQuestions({ view }: RoomClient): Asked[] {
  const { questions, answers, you } = view.value;
  return you.host ? [] : questions.filter(({ id, state }) => state === 'open' && !isFinal(answers[id]));
}

const textOf = (room: RoomClient, id: number): string =>
  String(draftOf(room, id) ?? room.view.value.answers[id]?.value ?? '');

/**
 * Picks the question that receives a measurement or a snapshot. It prefers the one that the student is in, but
 * overwrites a number only when no number field is empty.
 */
function choose(room: RoomClient, candidates: Asked[]): Asked | undefined {
  const isEmpty = ({ id }: Asked): boolean => textOf(room, id) === '';
  const isText = ({ question }: Asked): boolean => kindOf(question).isFreeText;
  const current = candidates.find(({ id }) => id === answering);
  if (current && (isEmpty(current) || isText(current))) return current;
  const isUnderWay = current && (!room.view.value.answers[current.id] || isUnsent(room, current.id));
  return (
    candidates.find((one) => isEmpty(one) && !isText(one)) ??
    (isUnderWay ? current : undefined) ??
    candidates.find(isText) ??
    current ??
    candidates.at(-1)
  );
}

/** The measurement that was last put in an answer, and what that made of the answer. */
let lastUse: { sentence: string; question: number; text: string } | undefined;

function show({ id }: Asked): void {
  answering = undefined;
  showAnswers();
  setTimeout(() => document.querySelector(`[data-question="${id}"]`)?.scrollIntoView({ block: 'nearest' }));
}

export function takesMeasurements(room: RoomClient): boolean {
  return openQuestions(room).some(({ question }) => viewOf(question).withMeasurement);
}

/** Shows a measured number. While a question could take it, pressing it puts it in the answer. */
export function Measured({ children, ...measurement }: Measurement & { children: ComponentChildren }): VNode {
  const room = useRoom();
  if (!takesMeasurements(room)) return <>{children}</>;
  const use = (): void => {
    const candidates = openQuestions(room).filter(({ question }) => viewOf(question).withMeasurement);
    // A second press of the same number is not meant for the next question.
    const isRepeat =
      answering === undefined &&
      lastUse?.sentence === measurement.sentence &&
      textOf(room, lastUse.question) === lastUse.text;
    const asked = isRepeat ? candidates.find(({ id }) => id === lastUse?.question) : choose(room, candidates);
    if (!asked) return;
    const before = textOf(room, asked.id);
    const after = viewOf(asked.question).withMeasurement?.(before, measurement, asked.question) ?? before;
    if (after !== before) setDraft(room, asked.id, after);
    lastUse = { sentence: measurement.sentence, question: asked.id, text: after };
    tell(t('questions.putInAnswer', { question: translated(asked.question.prompt) }));
    show(asked);
  };
  return (
    <Button class="measured" title={t('questions.useInAnswer')} onClick={use}>
      {children}
    </Button>
  );
}

/** Takes a snapshot and attaches it to a written answer: at once if that has been sent, and otherwise when it is. */
export function SnapshotIntoAnswer(props: SnapshotProps): VNode | null {
  const room = useRoom();
  const candidates = openQuestions(room).filter(({ question }) => kindOf(question).isFreeText);
  if (candidates.length === 0) return null;
  const attach = async (): Promise<void> => {
    const asked = choose(room, candidates);
    const snapshot = await keepSnapshot(room, props);
    if (!asked || !snapshot) return;
    const given = room.view.value.answers[asked.id];
    show(asked);
    if (!given || isUnsent(room, asked.id)) return attachmentFor(room, asked.id)[1](snapshot.id);
    const refusal = await sendAttachment(room, asked.id, given.value, snapshot);
    if (refusal) showError(refusal);
  };
  return (
    <Button kind="primary" icon={clip} onClick={attach}>
      {t('questions.useInAnswer')}
    </Button>
  );
}
