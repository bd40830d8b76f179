/** Every way in which Wildlife says no. Programs may rely on these names. */
export type RefusalCode =
  | 'bad-request'
  | 'bad-parameter'
  | 'bad-grid'
  | 'bad-run-file'
  | 'too-large'
  | 'stale'
  | 'locked'
  | 'host-only'
  | 'closed'
  | 'removed'
  | 'foreign-origin'
  | 'unknown-room'
  | 'not-found'
  | 'limit'
  | 'too-fast'
  | 'outdated'
  | 'offline'
  | 'unavailable'
  | 'store-failed'
  | 'internal';

export interface RefusalBody {
  code: RefusalCode;
  message: string;
}

/** An expected failure, whose message is one line that a user can act on. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'Refusal';
  }
}

/** What a client may be told of an error: a refusal in full, a bug not at all. */
export function refusalBody(error: unknown): RefusalBody {
  return error instanceof Refusal
    ? { code: error.code, message: error.message }
    : { code: 'internal', message: 'Something went wrong on the server. Please try again.' };
}
