import type { VNode } from 'preact';
import type { Species } from '../../shared/models/model.ts';
import { spriteOf } from '../board/sprites.ts';

/** A line icon in the colour of the text around it. */
export function Icon({ src }: { src: string }): VNode {
  return <span class="icon" style={{ '--icon': `url("${src}")` }} aria-hidden="true" />;
}

/** A species as on the board, on its tile or standing free; a bare tile for none. */
export function Tile({ species }: { species: Species | undefined }): VNode {
  return (
    <span class="tile" data-figure={Boolean(species?.scale)} style={{ '--tint': species?.tint }}>
      {species && <img src={spriteOf(species.picture ?? species.id)} alt="" />}
    </span>
  );
}
