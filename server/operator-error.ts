import { Refusal, type RefusalCode } from '../shared/refusal.ts';

/** A refusal for whoever runs the `wildlife` command, which speaks only English. */
export class OperatorError extends Refusal {
  constructor(code: RefusalCode, text: string) {
    super(code, 'verbatim', { text });
  }
}
