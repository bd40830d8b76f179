// Refusals that more than one layer gives.
import { NO_SUCH_ROOM } from '../shared/protocol/codes.ts';
import { Refusal } from '../shared/refusal.ts';

export function unknownRoom(): Refusal {
  return new Refusal('unknown-room', NO_SUCH_ROOM);
}

export function outOfTouch(): Refusal {
  return new Refusal('store-failed', 'The server cannot reach its storage right now.');
}

export function removedByHost(): Refusal {
  return new Refusal('removed', 'The host removed you from this room.');
}

export function generatedNamesOnly(): Refusal {
  return new Refusal('locked', 'The host allows generated names only.');
}
