// Holds what the board shows for questions that are answered by picking a square.

import { signal } from '@preact/signals';
import { kindOf } from '../../../shared/lessons/question.ts';
import type { RoomClient } from './room-client.ts';

/** The question that a tap on the board will answer, if there is one. */
export const squareWanted = signal<{ question: number; take(square: number): void } | undefined>(undefined);

/** Returns this screen's own answer and, after the reveal, how many people chose each square. */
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
