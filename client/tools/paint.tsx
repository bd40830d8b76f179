import type { VNode } from 'preact';
import { capitalised } from '../../shared/wording.ts';
import { Steering } from '../controls/button.tsx';
import { Choices } from '../controls/fields.tsx';
import { Tile } from '../controls/icon.tsx';
import { brushOf } from '../panels/board-input.ts';
import { useVisit } from '../state/visit.ts';

export function Paint(): VNode {
  const visit = useVisit();
  const brushes = [...visit.model.value.species, undefined].map((species) => ({
    value: species?.id ?? null,
    label: (
      <>
        <Tile species={species} />
        {capitalised(species?.id ?? 'erase')}
      </>
    ),
  }));
  return (
    <Steering class="stack brushes">
      <Choices
        label="What to paint"
        value={brushOf(visit)}
        choices={brushes}
        onChoose={(brush) => {
          visit.workspace.brush.value = brush;
        }}
      />
      <p class="hint">
        Tap or drag on the board, and everyone sees it. Two fingers or the mouse wheel zoom. With a keyboard, move onto
        the board, pick a square with the arrows and press Enter.
      </p>
    </Steering>
  );
}
