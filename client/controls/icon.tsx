import type { VNode } from 'preact';
import type { Species } from '../../shared/models/model.ts';
import { spriteOf } from '../board/sprites.ts';

/** Shows a line icon in the colour of the text around it. */
export function Icon({ src }: { src: string }): VNode {
  return <span class="icon" style={{ '--icon': `url("${src}")` }} aria-hidden="true" />;
}

/** Shows a species as it looks on the board, on a tile or standing free. With no species, it shows a bare tile. */
export function Tile({ species }: { species: Species | undefined }): VNode {
  return (
    <span class="tile" data-figure={Boolean(species?.scale)} style={{ '--tint': species?.tint }}>
      {species && <img src={spriteOf(species.picture ?? species.id)} alt="" />}
    </span>
  );
}
