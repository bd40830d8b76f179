import type { KindName, Question } from '../../../../shared/lessons/question.ts';
import { choice } from './choice.tsx';
import { curve } from './curve.tsx';
import type { KindView } from './kind-view.ts';
import { number } from './number.tsx';
import { square } from './square.tsx';
import { text } from './text.tsx';

export const KIND_VIEWS: { [Name in KindName]: KindView<Name> } = { choice, number, text, square, curve };

/** The view must only be given questions of the kind that it was looked up for, which the compiler cannot check. */
export function viewOf({ kind }: Pick<Question, 'kind'>): KindView<KindName> {
  return KIND_VIEWS[kind] as KindView<KindName>;
}
