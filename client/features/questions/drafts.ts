// Half-written answers. They are kept in this browser at once, and on the server soon after, for another device.

import { signal } from '@preact/signals';
import type { AnswerValue } from '../../../shared/lessons/question.ts';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import { inWords } from '../../../shared/text/message.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import type { RoomClient } from '../room/room-client.ts';

const SEND_AFTER_MS = 2500;
const MOST_KEPT = 40;

const stored = (): Record<string, AnswerValue> => recallJson('answers') ?? {};
const local = signal(stored());
const timers = new Map<number, ReturnType<typeof setTimeout>>();

function keep({ classCode }: RoomClient, id: number, value: AnswerValue | undefined): void {
  const { [`${classCode} ${id}`]: _, ...others } = stored();
  const kept = Object.entries(others).slice(-MOST_KEPT);
  local.value = Object.fromEntries(value === undefined ? kept : [...kept, [`${classCode} ${id}`, value]]);
  remember('answers', JSON.stringify(local.value));
}

export function draftOf({ classCode, view }: RoomClient, id: number): AnswerValue | undefined {
  return local.value[`${classCode} ${id}`] ?? view.value.drafts[id];
}

/** Whether what is half written differs from the answer that was sent. */
export function isUnsent(room: RoomClient, id: number): boolean {
  const draft = draftOf(room, id);
  return draft !== undefined && String(draft).trim() !== String(room.view.value.answers[id]?.value ?? '');
}

export function setDraft(room: RoomClient, id: number, value: AnswerValue): void {
  keep(room, id, value);
  if (timers.has(id)) return;
  const send = async (): Promise<void> => {
    timers.delete(id);
    const latest = draftOf(room, id);
    if (latest === undefined) return;
    const { ok } = await room.ask({ type: 'answer', question: id, value: latest, draft: true });
    // The server's copy then stands, since it may be joined to one from another device.
    if (ok && local.value[`${room.classCode} ${id}`] === latest) keep(room, id, undefined);
  };
  timers.set(id, setTimeout(send, SEND_AFTER_MS));
}

/** Resolves to why it was not taken, if it was not. The draft then stays. */
export async function sendAnswer(
  room: RoomClient,
  id: number,
  value: AnswerValue,
  attachment?: Snapshot,
): Promise<string | undefined> {
  clearTimeout(timers.get(id));
  timers.delete(id);
  const draft = draftOf(room, id);
  const answer = await room.ask({ type: 'answer', question: id, value, attachment });
  if (!answer.ok) return inWords(answer.error);
  // Unless they have typed on since.
  if (local.value[`${room.classCode} ${id}`] === draft) keep(room, id, undefined);
  return undefined;
}

/** Changes only what goes with an answer that has been sent. */
export async function sendAttachment(
  room: RoomClient,
  id: number,
  value: AnswerValue,
  attachment: Snapshot | null,
): Promise<string | undefined> {
  const answer = await room.ask({ type: 'answer', question: id, value, attachment });
  return answer.ok ? undefined : inWords(answer.error);
}
