// Saves half-written answers in this browser at once, and soon after on the server, for another device to use.

import { useEffect } from 'preact/hooks';
import { kindOf } from '../../../shared/lessons/question.ts';
import type { AnswerValue } from '../../../shared/lessons/question-kinds/kind.ts';
import { LONGEST_ANSWER } from '../../../shared/lessons/question-kinds/text.ts';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import type { GivenAnswer } from '../../../shared/protocol/lesson-view.ts';
import { inWords } from '../../../shared/text/message.ts';
import { Collection } from '../../connection/collection.ts';
import { personal } from '../../connection/profile.ts';
import { remembered } from '../../controls/remembered.ts';
import type { RoomClient } from '../room/room-client.ts';
import { mergeDrafts } from './merge-drafts.ts';

const SEND_AFTER_MS = 2500;

/** The drafts that the server does not have yet. */
const waiting = new Collection<AnswerValue>(() => personal('answers'));
const local = remembered(() => waiting.items());
const timers = new Map<string, ReturnType<typeof setTimeout>>();

/**
 * Marks the waiting drafts that the teacher may see, because the page said so while they were typed. An unmarked draft
 * was left by an older version of the page, and stays private.
 */
const shared = new Collection<true>(() => personal('sharedAnswers'));

/**
 * For each waiting draft, what the server held when the typing began, and then each version that this browser has sent.
 * If the server holds anything else, another device has written it. The view shows that for one assignment only.
 */
const versions = new Collection<{ assignment: number | null; texts: string[] }>(() => personal('answerVersions'));

/** The latest text that this page has sent for each question, which a hidden tab's view may not show yet. */
const latestSent = new Map<string, string>();

const keyOf = ({ classCode }: RoomClient, id: number): string => `${classCode} ${id}`;

function textOnServer({ view }: RoomClient, id: number): string {
  return String(view.value.drafts[id] ?? view.value.answers[id]?.value ?? '');
}

export function draftOf(room: RoomClient, id: number): AnswerValue | undefined {
  return local.value[keyOf(room, id)] ?? room.view.value.drafts[id];
}

/** Returns how many characters too long a draft is, as after a merge. It stays in this browser until it is shortened. */
export function excessOf(draft: AnswerValue | undefined): number {
  return typeof draft === 'string' ? Math.max(0, draft.length - LONGEST_ANSWER) : 0;
}

/** Whether the draft differs from the answer that was sent. */
export function isUnsent(room: RoomClient, id: number, given = room.view.value.answers[id]): boolean {
  const draft = draftOf(room, id);
  return draft !== undefined && String(draft).trim() !== String(given?.value ?? '');
}

/** Whether an answer can no longer be changed, even while its question is open. */
export function isFinal(given: GivenAnswer | undefined): boolean {
  return Boolean(given?.tested ?? given?.returned ?? (given?.checked && given.checked !== 'try-again'));
}

/** Keeps a draft. One for an earlier assignment stays in the browser, since the view would not bring it back. */
export function setDraft(
  room: RoomClient,
  id: number,
  value: AnswerValue,
  where: 'on-server' | 'in-browser' = 'on-server',
): void {
  const key = keyOf(room, id);
  if (where === 'on-server' && local.value[key] === undefined)
    versions.set(key, { assignment: room.view.value.assignment, texts: [textOnServer(room, id)] });
  waiting.set(key, value);
  shared.set(key, true);
  if (where === 'on-server' && !timers.has(key))
    timers.set(
      key,
      setTimeout(() => sendDraft(room, id), SEND_AFTER_MS),
    );
}

/** Sends the drafts that were typed while the server could not take them, as soon as it can. */
export function useWaitingDrafts(room: RoomClient): void {
  const { questions, status, signIn } = room.view.value;
  const canSend = room.live.value && !status.trouble && !room.projector && !signIn;
  const askedIds = questions.filter(({ state }) => state !== 'closed').map(({ id }) => id);
  useEffect(() => {
    if (canSend) for (const id of askedIds) void sendDraft(room, id);
  }, [canSend, askedIds.join()]);
}

async function sendDraft(room: RoomClient, id: number): Promise<void> {
  const key = keyOf(room, id);
  stopTimer(key);
  if (!room.live.value) return;
  takeInOtherDevices(room, id);
  const value = local.value[key];
  if (value === undefined || excessOf(value) > 0) return;
  noteSent(key, value);
  const { ok } = await room.ask({ type: 'answer', question: id, value, draft: true, shared: key in shared.items() });
  // The local draft is dropped for the server's copy, which may have been merged with one from another device.
  if (ok) dropUnlessChanged(key, value);
}

/** Keeps what the student wrote on another device while this one's draft was waiting, as when it was asleep. */
function takeInOtherDevices(room: RoomClient, id: number): void {
  const key = keyOf(room, id);
  const [ours, known, theirs] = [local.value[key], versions.items()[key], textOnServer(room, id)];
  const { assignment } = room.view.value;
  if (ours === undefined || known?.assignment !== assignment) return;
  const texts = [...known.texts, latestSent.get(key) ?? []].flat();
  const place = texts.findIndex((text) => text.trim() === theirs.trim());
  versions.set(key, { assignment, texts: [theirs, ...(place < 0 ? [] : texts.slice(place + 1))] });
  if (place >= 0) return;
  const asked = room.view.value.questions.find((one) => one.id === id);
  // Two numbers or two sketches cannot be joined, so the one that reached the server stands.
  if (typeof ours !== 'string' || (asked && !kindOf(asked.question).isFreeText)) dropUnlessChanged(key, ours);
  else waiting.set(key, mergeDrafts(texts[0] ?? '', theirs, ours));
}

function noteSent(key: string, value: AnswerValue): void {
  const known = versions.items()[key];
  latestSent.set(key, String(value));
  if (known) versions.set(key, { ...known, texts: [...new Set([...known.texts, String(value)])] });
}

function stopTimer(key: string): void {
  clearTimeout(timers.get(key));
  timers.delete(key);
}

/** Drops the local draft, unless the student typed more while it was being sent. */
function dropUnlessChanged(key: string, sent: AnswerValue | undefined): void {
  if (sent === undefined || String(local.value[key]) !== String(sent)) return;
  for (const collection of [waiting, shared, versions]) collection.set(key, undefined);
}

/** Sends an answer. If it is refused, this resolves to the reason and the draft stays. */
export async function sendAnswer(
  room: RoomClient,
  id: number,
  value: AnswerValue,
  attachment?: Snapshot,
): Promise<string | undefined> {
  stopTimer(keyOf(room, id));
  const draft = draftOf(room, id);
  noteSent(keyOf(room, id), value);
  const reply = await room.ask({ type: 'answer', question: id, value, attachment });
  if (!reply.ok) return inWords(reply.error);
  dropUnlessChanged(keyOf(room, id), draft);
  return undefined;
}

/** Changes only the attachment of an answer that has been sent. */
export async function sendAttachment(
  room: RoomClient,
  id: number,
  value: AnswerValue,
  attachment: Snapshot | null,
): Promise<string | undefined> {
  const reply = await room.ask({ type: 'answer', question: id, value, attachment });
  return reply.ok ? undefined : inWords(reply.error);
}
