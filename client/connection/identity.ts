import { classOf } from '../../shared/protocol/codes.ts';
import { SINGLE_USER } from '../../shared/protocol/constants.ts';
import { Collection } from './collection.ts';
import { clearFragment, recall, remember } from './memory.ts';
import { SINGLE_FILE } from './paths.ts';

export const TOKEN_KEY = 'token';

const hostKeys = new Collection<string>('hostKeys', {
  read: (key) => Object.fromEntries(new URLSearchParams(recall(key))),
  write: (keys) => String(new URLSearchParams(keys)),
});

/** A token for each class in which this browser has passed to another person. Any other class uses the first token. */
const classTokens = new Collection<string>('tokens');

/** Returns random hexadecimal digits. Unlike `crypto.randomUUID`, `getRandomValues` is available over plain http. */
export function randomDigits(count: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(count)), (byte) => (byte % 16).toString(16)).join('');
}

/** Returns the secret that identifies this browser as the same device after a reload, if it has one. */
export function knownToken(code: string): string | undefined {
  return classTokens.items()[classOf(code)] ?? (SINGLE_FILE ? SINGLE_USER : recall(TOKEN_KEY));
}

/** Returns this browser's token, and makes one if it has none. */
export function token(code = ''): string {
  const known = knownToken(code);
  if (known) return known;
  const fresh = randomDigits(32);
  remember(TOKEN_KEY, fresh);
  return fresh;
}

/** Returns false for a browser that has never joined anything. */
export const hasToken = (): boolean => SINGLE_FILE || recall(TOKEN_KEY) !== undefined || recall('tokens') !== undefined;

/** Makes this browser a new device in one class. The old token is forgotten, so nothing here leads to the old work. */
export function replaceToken(code: string, fresh = randomDigits(32)): void {
  classTokens.set(classOf(code), fresh);
}

export const teacherKey = (): string | undefined => recall('teacher');

export const setTeacherKey = (key: string): void => remember('teacher', key);

/** Returns this browser's teacher's key, and makes one if it has none. The server learns of it when it is first used. */
export function ensureTeacherKey(): string {
  const key = teacherKey() ?? randomDigits(48);
  setTeacherKey(key);
  return key;
}

/** Returns the code and host key of each class that this browser hosts, oldest first. */
export function hostedRooms(): Map<string, string> {
  return new Map(Object.entries(hostKeys.items()));
}

export function hostKey(code: string): string | undefined {
  return hostedRooms().get(classOf(code));
}

export function setHostKey(code: string, key: string | undefined): void {
  hostKeys.set(classOf(code), key);
}

export function isKeyOnlyInTab(code: string): boolean {
  return hostKeys.isOnlyInTab(classOf(code));
}

export function hostLink(address: string, code: string, key: string): string {
  return `${address}/r/${classOf(code)}#host=${key}`;
}

/** Takes a host link's key out of the address bar, where a projector would show it. */
export function takeKeyFromLink(): string | undefined {
  const key = location.hash.match(/^#host=([\w-]{1,128})$/)?.[1];
  if (key) clearFragment();
  return key;
}
