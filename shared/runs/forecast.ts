import type { Explanation } from '../models/scene.ts';
import type { Steering } from '../models/steering.ts';
import { pluralTerm } from '../models/terms.ts';
import { t } from '../text/message.ts';
import { applyEdit, type Editable } from './edits.ts';
import type { Edit } from './run.ts';

/**
 * Explains a square, or the piece `id` on it, allowing for the edits that are recorded at the next tick. Edits are
 * applied after that tick's rules, and so override them.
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

  // The explanation of a piece that travels is about the piece, and not its square.
  if (world.pieceAt(square)?.id !== undefined) {
    const taken = byRules.home !== undefined && copy.locate?.(id ?? 0) === undefined;
    return taken ? { ...explanation, summary: t('forecast.removed') } : explanation;
  }
  const becomes = copy.pieceAt(square) ?? null;
  if (becomes?.label === byRules.piece?.label) return explanation;
  const species = becomes && model.species[becomes.species];
  const recorded = species ? t('forecast.placed', { species: pluralTerm(species) }) : t('forecast.emptied');
  const summary = explanation.rules ? t('forecast.byRules', { recorded, summary: explanation.summary }) : recorded;
  return { ...explanation, becomes, summary };
}
