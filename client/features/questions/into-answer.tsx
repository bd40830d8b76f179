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
import { draftOf, isUnsent, sendAttachment, setDraft } from './drafts.ts';
import { viewOf } from './kinds/index.ts';
import type { Measurement } from './kinds/kind-view.ts';

/** The question that the student was last in. */
let answering: number | undefined;

export function noteAnswering(id: number): void {
  answering = id;
}

function openQuestions({ view }: RoomClient): Asked[] {
  const { questions, answers, you } = view.value;
  return you.host ? [] : questions.filter(({ id, state }) => state === 'open' && !answers[id]?.tested);
}

const textOf = (room: RoomClient, id: number): string =>
  String(draftOf(room, id) ?? room.view.value.answers[id]?.value ?? '');

/** Picks the question that the student is in and has not yet sent, or else the first that is empty, or else the last that takes any. */
function choose(room: RoomClient, candidates: Asked[]): Asked | undefined {
  const { answers } = room.view.value;
  const current = candidates.find(({ id }) => id === answering);
  const empty = candidates.find(({ id }) => textOf(room, id) === '');
  return current && (!answers[current.id] || isUnsent(room, current.id) || !empty)
    ? current
    : (empty ?? candidates.at(-1));
}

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
    const asked = choose(
      room,
      openQuestions(room).filter(({ question }) => viewOf(question).withMeasurement),
    );
    if (!asked) return;
    const before = textOf(room, asked.id);
    const after = viewOf(asked.question).withMeasurement?.(before, measurement) ?? before;
    if (after !== before) setDraft(room, asked.id, after);
    // Without a name there is no answer box yet in which to see the number.
    if (room.view.value.signIn) tell(t('questions.keptForAnswer', { question: translated(asked.question.prompt) }));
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
