import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Secrets } from '../shared/engine/core/environment.ts';

export const systemSecrets: Secrets = {
  randomBelow: (limit) => randomInt(limit),
  // A key is 192 random bits, so a plain hash of it is as hard to reverse as a slow one.
  newKey: () => randomBytes(24).toString('base64url'),
  hash: (secret) => createHash('sha256').update(secret).digest('base64url'),
  // Short enough to read aloud.
  newSeed: () => randomInt(1, 1_000_000),
};
