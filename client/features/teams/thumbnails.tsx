// Subscribes to the thumbnails of the teams' boards, and shows their captions and counts.

import '../../board/palette-art.ts';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { GIVEN_MODELS } from '../../../shared/models/given.ts';
import { modelNamed } from '../../../shared/models/lookup.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import type { Thumbnail } from '../../../shared/protocol/events.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { capitalised, formatNumber } from '../../../shared/text/wording.ts';
import type { SpeciesSource } from '../../board/board-picture.ts';
import { Tile } from '../../controls/icon.tsx';
import { useRoom } from '../room/room-client.ts';

let watchers = 0;

/** Returns the teams' boards by code, subscribing to them while the component is shown and `wanted` is true. */
export function useWall(wanted = true): ReadonlyMap<string, Thumbnail> {
  const { connection, wall } = useRoom();
  useEffect(() => {
    if (!wanted) return undefined;
    const count = (change: number): void => {
      watchers += change;
      connection.want({ wall: watchers > 0 });
    };
    count(1);
    return () => count(-1);
  }, [wanted]);
  return wall.value;
}

export function speciesSourceOf({ model, species }: Thumbnail): SpeciesSource {
  return species ? { species } : modelNamed(GIVEN_MODELS, model);
}

export function captionOf(board: Thumbnail | undefined): string {
  return board?.changeMessage ? capitalised(inWords(board.changeMessage)) : t('teams.noChangeYet');
}

export function TeamCounts({ board }: { board: Thumbnail }): VNode {
  return (
    <span class="team-counts">
      {speciesSourceOf(board).species.map((species, index) => (
        <span key={species.id} role="img" aria-label={`${inWords(pluralTerm(species))}: ${item(board.counts, index)}`}>
          <Tile species={species} /> {formatNumber(item(board.counts, index))}
        </span>
      ))}
    </span>
  );
}
