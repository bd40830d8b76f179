// Tracks whether the person at this tab can be taken for the one who was here before.

import { recall, rememberInTab, storageBlocked } from './memory.ts';

/** A tab that nobody has touched for this long may have changed hands, as has any new tab. */
const SAME_PERSON_MS = 45 * 60_000;

const keyOf = (classCode: string): string => `wildlife active ${classCode}`;

export function noteActivity(classCode: string): void {
  const [key, now] = [keyOf(classCode), String(Date.now())];
  try {
    if (storageBlocked) rememberInTab(key, now);
    else sessionStorage.setItem(key, now);
  } catch {
    rememberInTab(key, now);
  }
}

export function mayHaveChangedHands(classCode: string): boolean {
  const key = keyOf(classCode);
  const noted = (!storageBlocked && sessionStorage.getItem(key)) || recall(key);
  return Date.now() - Number(noted ?? 0) > SAME_PERSON_MS;
}
