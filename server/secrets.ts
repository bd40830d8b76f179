import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Secrets } from '../shared/engine/core/environment.ts';

export const systemSecrets: Secrets = {
  randomBelow: (limit) => randomInt(limit),
  // A key is 192 random bits, so it cannot be guessed and needs no slow password hash.
  newKey: () => randomBytes(24).toString('base64url'),
  hash: (secret) => createHash('sha256').update(secret).digest('base64url'),
  // A seed has at most six digits, so that it can be read aloud.
  newSeed: () => randomInt(1, 1_000_000),
};
