import type { Question } from '../../../shared/lessons/question.ts';
import { translated } from '../../../shared/text/language.ts';

/** In the reader's language if the question is one that ships. A teacher's own "None" is not that question's. */
export function optionsOf({ prompt, options }: Question & { kind: 'choice' }): string[] {
  return translated(prompt) === prompt ? options : options.map((option) => translated(option));
}
