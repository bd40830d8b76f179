import type { Explanation } from '../models/scene.ts';
import type { Steering } from '../models/steering.ts';
import { applyEdit, type Editable } from './edits.ts';
import type { Edit } from './run.ts';

/**
 * The explanation of a square, or of the piece `id` on it, where the next tick has these recorded edits. They come after
 * its rules, and so have the last word.
 */
export function forecast(
  { model, world, params }: Editable,
  square: number,
  edits: readonly Edit[],
  id?: number,
  steering?: Steering,
): Explanation {
  const explanation = world.explain(square, id);
  if (edits.length === 0) return explanation;
  const copy = model.restore(world.keyframe(), params);
  copy.step(steering);
  const byRules = { piece: copy.pieceAt(square), home: id === undefined ? undefined : copy.locate?.(id) };
  for (const edit of edits) applyEdit({ model, world: copy, params }, edit);
  const recorded = 'This run has a change recorded at the next tick, which';
  // The explanation of a piece that travels is about the piece, and not its square.
  if (world.pieceAt(square)?.id !== undefined) {
    const taken = byRules.home !== undefined && copy.locate?.(id ?? 0) === undefined;
    return taken ? { ...explanation, summary: `${recorded} takes it off the board.` } : explanation;
  }
  const becomes = copy.pieceAt(square) ?? null;
  if (becomes?.label === byRules.piece?.label) return explanation;
  const result = becomes ? `puts ${model.species[becomes.species]?.plural} here` : 'empties this square';
  const otherwise = explanation.rules ? ` By the rules alone: ${explanation.summary}` : '';
  return { ...explanation, becomes, summary: `${recorded} ${result}.${otherwise}` };
}
