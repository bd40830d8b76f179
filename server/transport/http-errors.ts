import type { ErrorRequestHandler } from 'express';
import { Refusal, type RefusalCode, refusalBody } from '../../shared/refusal.ts';
import { describeBytes } from '../../shared/text/phrases.ts';
import type { Services } from './services.ts';

const STATUS: Record<RefusalCode, number> = {
  'bad-request': 400,
  'bad-parameter': 400,
  'bad-grid': 400,
  'bad-run-file': 400,
  'bad-lesson': 400,
  locked: 403,
  'host-only': 403,
  closed: 403,
  removed: 403,
  'signed-out': 403,
  'foreign-origin': 403,
  'unknown-room': 404,
  'not-found': 404,
  stale: 409,
  outdated: 409,
  limit: 409,
  'too-large': 413,
  'too-fast': 429,
  internal: 500,
  offline: 503,
  unavailable: 503,
  'store-failed': 503,
};

export function statusOf(error: unknown): number {
  return STATUS[refusalBody(error).code];
}

export function answerErrors({ engine, log }: Services): ErrorRequestHandler {
  return (thrown: unknown, _request, response, _next) => {
    const error = fromExpress(thrown, engine.env.limits.uploadBytes);
    // The request is not logged: its headers may hold a key.
    if (!(error instanceof Refusal)) log.error({ err: error }, 'A request failed');
    if (response.headersSent) response.destroy();
    else response.status(statusOf(error)).json({ error: refusalBody(error) });
  };
}

/** Express and its body readers mark a client's mistakes with a status in the 400s. */
function fromExpress(error: unknown, uploadBytes: number): unknown {
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status === 413) return new Refusal('too-large', 'limit.upload', { limit: describeBytes(uploadBytes) });
  if (status === 404) return new Refusal('not-found', 'refused.unknownAddress');
  return status >= 400 && status < 500 ? new Refusal('bad-request', 'refused.unreadableRequest') : error;
}
