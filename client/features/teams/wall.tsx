import lock from 'icon:lucide/lock';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../shared/clamp.ts';
import { lineupOf } from '../../../shared/models/lookup.ts';
import { describeCounts } from '../../../shared/models/survivors.ts';
import type { Thumbnail } from '../../../shared/protocol/events.ts';
import { decodeSquare } from '../../../shared/protocol/thumbnail.ts';
import type { Team } from '../../../shared/protocol/view.ts';
import { t } from '../../../shared/text/message.ts';
import { drawBoard, drawColours, hasTravellers } from '../../board/artwork.ts';
import { placedIn } from '../../board/board-picture.ts';
import { Icon } from '../../controls/icon.tsx';
import { useSize } from '../../controls/use-size.ts';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { describeMembers } from './members.tsx';
import { captionOf, speciesSourceOf, TeamCounts, useWall } from './thumbnails.tsx';

/** Up to this size, a team's board is shown with its sprites. */
const SPRITES_UP_TO = 16;
const SPRITE_SIDE = 36;
/** A tile is about this much wider than it is high, with its captions. */
const TILE_SHAPE = 0.7;
/** A place at least this wide and high has room for the team's counts. */
const ROOMY_REM = 14;
/** A screen that can scroll makes no tile narrower than this. */
const LEAST_WIDTH_REM = 6.2;

/** Shows every team's board, live, as large as fits, with its members and what they have changed. */
export function Wall({ teams }: { teams: Team[] }): VNode {
  const { view, projector } = useRoom();
  const { people, classroom } = view.value;
  const wall = useWall();
  const list = useRef<HTMLUListElement>(null);
  const { width, height } = useSize(list);
  const tileWidth = (columns: number): number =>
    Math.min(width / columns, (TILE_SHAPE * height) / Math.ceil(teams.length / columns));
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const mostColumns = projector ? teams.length : clamp(Math.floor(width / (LEAST_WIDTH_REM * rem)), 1, teams.length);
  const columns = Array.from({ length: mostColumns }, (_, at) => at + 1).reduce(
    (best, next) => (tileWidth(next) > tileWidth(best) ? next : best),
    1,
  );
  const rows = Math.max(1, Math.ceil(teams.length / columns));
  const least = Math.min(width / columns, height / rows);
  const isRoomy = least >= ROOMY_REM * rem;
  return (
    <ul
      ref={list}
      class="wall"
      aria-label={t('teams.teamBoards')}
      style={{
        '--columns': columns,
        '--rows': rows,
        '--fewest-rows': Math.ceil(teams.length / mostColumns),
        '--least': `${least}px`,
      }}
    >
      {teams.map((team) => {
        const name = nameOfTeam(team);
        const board = wall.get(team.code);
        return (
          <li key={team.code}>
            <p class="team-head">
              <b>
                {name}{' '}
                {(team.locked || classroom.teamsLocked) && (
                  <span role="img" aria-label={t('common.locked')}>
                    <Icon src={lock} />
                  </span>
                )}
              </b>
              <span>{board && `${board.playing ? '▶ ' : ''}${t('teams.tickNumber', { tick: board.tick })}`}</span>
            </p>
            <div class="miniature-frame">{board && <Miniature board={board} name={name} />}</div>
            <p class="hint">
              <bdi>{describeMembers(team, people)}</bdi>
            </p>
            {(projector || isRoomy) && (
              <p>
                <bdi>{captionOf(board)}</bdi>
              </p>
            )}
            {board && isRoomy && <TeamCounts board={board} />}
          </li>
        );
      })}
    </ul>
  );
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
