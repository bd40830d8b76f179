import { Refusal, type RefusalCode } from '../shared/refusal.ts';

/** An error for the operator who runs the `wildlife` command. Its text is English and is never translated. */
export class OperatorError extends Refusal {
  constructor(code: RefusalCode, text: string) {
    super(code, 'verbatim', { text });
  }
}
