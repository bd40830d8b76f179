import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../../shared/protocol/codes.ts';

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length))).join('');
}

/** A key is 192 random bits, so a plain hash of it is as hard to reverse as a slow one. */
export function newHostKey(): { key: string; hash: string } {
  const key = randomBytes(24).toString('base64url');
  return { key, hash: hashOf(key) };
}

export function isHostKey(key: string | undefined, hash: string | null): boolean {
  return key !== undefined && hash !== null && timingSafeEqual(Buffer.from(hashOf(key)), Buffer.from(hash));
}

/** Public, and different in every class, so that it neither gives away the token nor follows anyone around. */
export function participantId(classCode: string, token: string): string {
  return hashOf(`${classCode} ${token}`).slice(0, 16);
}

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
