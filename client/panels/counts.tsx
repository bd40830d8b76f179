import type { VNode } from 'preact';
import { item } from '../../shared/item.ts';
import { capitalised, figure } from '../../shared/wording.ts';
import { Tile } from '../controls/icon.tsx';
import { useVisit } from '../state/visit.ts';

/** The legend. Pressing a species takes its line off the chart, so that small populations can fill it. */
export function Counts(): VNode {
  const { frame, workspace } = useVisit();
  const { model, world } = frame.value;
  const { counts } = world;
  const hidden = workspace.hidden.value;
  const toggle = (id: string): void => {
    workspace.hidden.value = hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id];
  };
  return (
    <ul
      class="counts"
      aria-label="Counts"
      style={{ '--species': model.species.length }}
      data-many={model.species.length > 4}
    >
      {model.species.map((species, index) => (
        <li key={species.id}>
          <button
            type="button"
            aria-pressed={!hidden.includes(species.id)}
            title="Show or hide its line on the chart"
            style={{ '--line': species.colour }}
            onClick={() => toggle(species.id)}
          >
            <Tile species={species} />
            <b data-testid={`count-${species.id}`}>{figure(item(counts, index))}</b>
            <span>{capitalised(species.plural)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
