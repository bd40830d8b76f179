// What the board shows of questions about a square.

import { signal } from '@preact/signals';
import { kindOf } from '../../../shared/lessons/question.ts';
import type { RoomClient } from './room-client.ts';

/** Set while a tap on the board is to answer a question. */
export const squareWanted = signal<{ question: number; take(square: number): void } | undefined>(undefined);

/** This screen's own answer and, once they are revealed, how many chose each square. */
export function answeredSquares({ view, params }: RoomClient): { own?: number; heat: Map<number, number> } | undefined {
  const { questions, answers } = view.value;
  const here = questions.filter(
    ({ question, moment }) => kindOf(question).refersTo === 'square' && moment?.size === params.value.size,
  );
  const asked = here.find(({ id }) => id === squareWanted.value?.question) ?? here.at(-1);
  if (!asked) return undefined;
  const heat = new Map<number, number>();
  for (const square of asked.results ?? []) heat.set(Number(square), (heat.get(Number(square)) ?? 0) + 1);
  return { own: answers[asked.id]?.value as number | undefined, heat };
}
