import { inWords, type Message, type MessageParts, type Worded } from './text/message.ts';

/** The code of each kind of refusal. Programs may rely on these names. */
export type RefusalCode =
  | 'bad-request'
  | 'bad-parameter'
  | 'bad-grid'
  | 'bad-run-file'
  | 'bad-lesson'
  | 'too-large'
  | 'stale'
  | 'locked'
  | 'host-only'
  | 'closed'
  | 'removed'
  | 'signed-out'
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

export interface RefusalBody extends Worded {
  code: RefusalCode;
}

/** An expected failure, whose message is one line that a user can act on. */
export class Refusal extends Error {
  readonly reason: Message;

  constructor(
    readonly code: RefusalCode,
    ...reason: MessageParts | [Message]
  ) {
    const { key, args } = isMessage(reason) ? reason[0] : { key: reason[0], args: reason[1] };
    super(inWords({ key, args }));
    this.name = 'Refusal';
    this.reason = args ? { key, args } : { key };
  }

  get body(): RefusalBody {
    return { code: this.code, message: this.message, ...this.reason };
  }

  /** Attaches a cause, which is for the log and is never sent to a client. */
  causedBy(cause: unknown): this {
    this.cause = cause;
    return this;
  }
}

function isMessage(reason: MessageParts | [Message]): reason is [Message] {
  return typeof reason[0] === 'object';
}

/** Returns what a client may be told of an error. A refusal is sent in full, and a bug only as an internal error. */
export function refusalBody(error: unknown): RefusalBody {
  return (error instanceof Refusal ? error : new Refusal('internal', 'refused.internal')).body;
}
