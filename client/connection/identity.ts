import { classOf } from '../../shared/protocol/codes.ts';
import { recall, remember } from './memory.ts';

/** The secret that makes this browser the same participant after a reload. */
export function token(): string {
  // `crypto.randomUUID` is missing over plain http; this is not.
  const fresh = (): string =>
    Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const known = recall('token') ?? fresh();
  remember('token', known);
  return known;
}

/** The classes that this browser hosts, oldest first, with their keys. */
export function hostedRooms(): Map<string, string> {
  return new Map(new URLSearchParams(recall('hostKeys')));
}

export function hostKey(code: string): string | undefined {
  return hostedRooms().get(classOf(code));
}

export function setHostKey(code: string, key: string | undefined): void {
  const keys = hostedRooms();
  keys.delete(classOf(code));
  if (key) keys.set(classOf(code), key);
  remember('hostKeys', String(new URLSearchParams([...keys])));
}

/** Takes a host link's key out of the address bar, where a projector would show it. */
export function takeKeyFromLink(): string | undefined {
  const key = location.hash.match(/^#host=([\w-]{1,128})$/)?.[1];
  if (key) history.replaceState(null, '', location.pathname);
  return key;
}
