import type { Explanation } from '../models/scene.ts';
import { applyEdit, type Replay } from './replay.ts';
import type { Edit } from './run.ts';

/** A square's explanation, where the next tick has these recorded edits. They come after its rules, and so have the last word. */
export function forecast(
  { model, world, params }: Pick<Replay, 'model' | 'world' | 'params'>,
  square: number,
  edits: readonly Edit[],
): Explanation {
  const explanation = world.explain(square);
  const paint = edits.filter((edit) => edit.type === 'paint' && edit.squares.includes(square));
  // Of a piece that travels, the explanation follows the piece and not the square.
  if (paint.length === 0 || world.pieceAt(square)?.id !== undefined) return explanation;
  const copy = model.restore(world.keyframe(), params);
  for (const edit of paint) applyEdit({ model, world: copy, params }, edit);
  const becomes = copy.pieceAt(square) ?? null;
  const result = becomes ? `painted with ${model.species[becomes.species]?.plural}` : 'erased';
  const byRules = explanation.rules ? ` By the rules alone: ${explanation.summary}` : '';
  return {
    ...explanation,
    becomes,
    summary: `This square was ${result} at the next tick, and the run replays that.${byRules}`,
  };
}
