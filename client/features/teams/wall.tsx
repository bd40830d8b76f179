import lock from 'icon:lucide/lock';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lineupOf } from '../../../shared/models/lookup.ts';
import { describeCounts } from '../../../shared/models/survivors.ts';
import type { Thumbnail } from '../../../shared/protocol/events.ts';
import { decodeSquare } from '../../../shared/protocol/thumbnail.ts';
import type { Team } from '../../../shared/protocol/view.ts';
import { t } from '../../../shared/text/message.ts';
import { drawBoard, drawColours, hasTravellers } from '../../board/artwork.ts';
import { placedIn } from '../../board/board-picture.ts';
import { Icon } from '../../controls/icon.tsx';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { captionOf, speciesSourceOf, TeamCounts, useWall } from './team-news.tsx';

/** Up to this size, a team's board is shown with its sprites. */
const SPRITES_UP_TO = 16;
const SPRITE_SIDE = 36;
/** These aspect ratios are for the space that the wall fills, and for one tile with its caption. */
const WALL_SHAPE = 1.28;
const TILE_SHAPE = 0.8;
/** A place at least this wide and high has room for the team's change and counts. */
const ROOMY_REM = 14;

/** Shows every team's board, live, as large as fits. */
export function Wall({ teams }: { teams: Team[] }): VNode {
  const { view } = useRoom();
  const wall = useWall();
  const tileWidth = (columns: number): number =>
    Math.min(WALL_SHAPE / columns, TILE_SHAPE / Math.ceil(teams.length / columns));
  const columns = teams
    .map((_, place) => place + 1)
    .reduce((best, next) => (tileWidth(next) > tileWidth(best) ? next : best));
  const list = useRef<HTMLUListElement>(null);
  const { width, height } = usePlaceSize(list, teams[0]?.code);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (
    <ul
      ref={list}
      data-roomy={Math.min(width, height) >= ROOMY_REM * rem}
      class="wall"
      aria-label={t('teams.teamBoards')}
      style={{
        '--columns': columns,
        '--rows': Math.ceil(teams.length / columns),
        '--across': `${width}px`,
        '--down': `${height}px`,
      }}
    >
      {teams.map(({ code, members, locked }) => {
        const name = nameOfTeam({ code });
        const board = wall.get(code);
        const [first, ...others] = view.value.people.filter(
          ({ id, rooms }) => rooms.includes(code) && members.includes(id),
        );
        return (
          <li key={code}>
            {board ? <Miniature board={board} name={name} /> : <div class="miniature" />}
            <p>
              <b>
                {name}{' '}
                {(locked || view.value.classroom.teamsLocked) && (
                  <span role="img" aria-label={t('common.locked')}>
                    <Icon src={lock} />
                  </span>
                )}
              </b>
              <span>{board && `${board.playing ? '▶ ' : ''}${t('teams.tickNumber', { tick: board.tick })}`}</span>
            </p>
            <p>
              <bdi>
                {first ? `${first.name}${others.length > 0 ? ` +${others.length}` : ''}` : t('teams.nobodyHere')}
              </bdi>
            </p>
            <p class="roomy">
              <bdi>{captionOf(board)}</bdi>
            </p>
            {board && (
              <p class="roomy">
                <TeamCounts board={board} />
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Measures one team's place for the styles, since the oldest browsers have no container queries. */
function usePlaceSize(list: RefObject<HTMLUListElement | null>, firstTeam: string | undefined): DOMRectReadOnly {
  const [size, setSize] = useState(new DOMRectReadOnly());
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (list.current?.firstElementChild) resizes.observe(list.current.firstElementChild);
    return () => resizes.disconnect();
  }, [firstTeam]);
  return size;
}

function Miniature({ board, name }: { board: Thumbnail; name: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const model = speciesSourceOf(board);
  const { size, squares, counts } = board;
  const side = size <= SPRITES_UP_TO && !board.species ? SPRITE_SIDE : 1;
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const speciesAt = (square: number): number => decodeSquare(squares.charAt(square));
    const pieces = Array.from(squares, (_, square) =>
      speciesAt(square) < 0 ? undefined : { species: speciesAt(square), label: '' },
    );
    if (side === 1) drawColours(pen, model, size, speciesAt);
    else
      drawBoard(
        pen,
        {
          model,
          size,
          pieces,
          crowd: placedIn(pieces),
          travels: hasTravellers(model),
          wraps: false,
          ground: undefined,
        },
        side,
      );
  }, [squares, board.model, lineupOf(model)]);
  return (
    <canvas
      ref={canvas}
      class="miniature"
      data-blocky={side === 1}
      width={size * side}
      height={size * side}
      role="img"
      aria-label={`${name}: ${describeCounts(model.species, counts)}`}
    />
  );
}
