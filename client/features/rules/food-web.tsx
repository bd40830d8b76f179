import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { WebDiagram } from '../../chart/web-diagram.tsx';
import { useRoom } from '../room/room-client.ts';

/** With more arrows than this, the counts are left off, since they would bury the arrows. */
const MOST_LABELLED = 8;

/** Shows the room's food web, with a running count of meals on each arrow. */
export function FoodWeb(): VNode | null {
  const { model, world } = useRoom().frame.value;
  const { foodWeb, species } = model;
  if (!foodWeb) return null;
  const arrows = model.causes.flatMap(({ by, species: food, event }) =>
    by === undefined ? [] : { food, eater: by, label: formatNumber(item(world.tally.total, event)) },
  );
  const sentences = arrows.map(({ food, eater, label }) =>
    t('rules.foodWebArrowLabel', {
      food: pluralTerm(item(species, food)),
      eater: pluralTerm(item(species, eater)),
      count: label,
    }),
  );
  return (
    <WebDiagram
      label={sentences.join('. ')}
      nodes={species.map((one, at) => ({ ...one, place: item(foodWeb, at) }))}
      arrows={arrows.length > MOST_LABELLED ? arrows.map(({ food, eater }) => ({ food, eater })) : arrows}
    />
  );
}
