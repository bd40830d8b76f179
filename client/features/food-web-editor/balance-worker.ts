import { type Attempt, makeAttempt } from '../../../shared/models/ecosystem/balance.ts';

addEventListener('message', ({ data }: MessageEvent<Attempt>) => postMessage(makeAttempt(data)));
