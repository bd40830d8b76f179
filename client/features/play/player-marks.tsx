import './marks.css';
import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../shared/clamp.ts';
import { ALIVE, hasDied, LET_GO } from '../../../shared/models/players.ts';
import { COUNTDOWN_MS } from '../../../shared/protocol/constants.ts';
import { t } from '../../../shared/text/message.ts';
import type { Board } from '../../board/board.ts';
import type { Point } from '../../board/choreography.ts';
import { Follower } from '../../board/follower.ts';
import type { Viewport } from '../../board/viewport.ts';
import { openTool } from '../room/open-tool.ts';
import { followedAnimal, intent, isReplay, ownLife, playersIn } from '../room/playing.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { turnOf } from './pad.tsx';
import { linksOf, neighboursAt } from './surroundings.ts';
import { timeLeft } from './words.ts';

const LONGEST_LABEL = 14;

/** Marks the board with a ring on each played animal, names where they fit, and this player's dangers and next move. */
export function PlayerMarks({ board, sight }: { board: Board; sight: ReadonlySignal<Viewport> }): VNode {
  const room = useRoom();
  const places = usePlaces(room, board);
  const following = followedAnimal.value !== undefined;
  const threats = useComputed(() => (followedAnimal.value ? neighboursOf(room) : [])).value;
  const { people, classroom, you, controls } = room.view.value;
  const players = playersIn(room);
  const { left, top, across } = sight.value;
  const unit = 100 / across;
  const at = (point: Point | undefined): Point | undefined =>
    point && { x: (point.x - left) * unit, y: (point.y - top) * unit };
  const radius = Math.max(1.7, unit * 0.62);
  const own = ownLife(room);
  const fontSize = following ? 3.2 : room.projector || you.host ? 1.9 : 0;
  const labels: (Point & { width: number })[] = [];
  const labelFor = ({ x, y }: Point, name: string): VNode | undefined => {
    const text = [...name].length > LONGEST_LABEL ? `${[...name].slice(0, LONGEST_LABEL - 1).join('')}…` : name;
    const width = text.length * fontSize * 0.56;
    const middle = clamp(x, width / 2, 100 - width / 2);
    const line = [y - radius - fontSize * 0.4, y + radius + fontSize].find(
      (base) =>
        base > fontSize &&
        base < 100 &&
        !labels.some(
          (other) =>
            Math.abs(other.y - base) < fontSize * 1.1 && Math.abs(other.x - middle) < (other.width + width) / 2,
        ),
    );
    if (line === undefined) return undefined;
    labels.push({ x: middle, y: line, width });
    return (
      <text x={middle} y={line} font-size={fontSize}>
        {text}
      </text>
    );
  };
  const lives = players?.stage === 'over' && !players.justOver ? [] : (players?.lives ?? []);
  const { way, target } = intent.value;
  const { size } = room.frame.value.world;
  // The point where this screen's animal was last drawn.
  const lastSeen = useRef<{ animal?: number; point?: Point }>({});
  if (own && places.has(own.animal)) lastSeen.current = { animal: own.animal, point: places.get(own.animal) };
  const died = own && hasDied(own) && lives.length > 0 && lastSeen.current.animal === own.animal;
  const grave = died && openTool.value === 'play' ? at(lastSeen.current.point) : undefined;
  const goal = target === undefined ? undefined : at({ x: (target % size) + 0.5, y: Math.floor(target / size) + 0.5 });
  return (
    <div class="marks players" aria-hidden="true" translate={false}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {threats.map(({ id, kind }) => {
          const point = at(places.get(id));
          return point && <circle key={id} class={kind} cx={point.x} cy={point.y} r={radius * 1.2} />;
        })}
        {grave &&
          ['halo', 'grave'].map((name) => (
            <path
              key={name}
              class={name}
              d="M-1 -1L1 1M1 -1L-1 1"
              transform={`translate(${grave.x} ${grave.y}) scale(${radius * 0.6})`}
            />
          ))}
        {goal && <circle class="goal" cx={goal.x} cy={goal.y} r={unit * 0.3} />}
        {lives.map((life) => {
          const point = life.fate === ALIVE ? at(places.get(life.animal)) : undefined;
          if (!point || Math.min(point.x, point.y) < 0 || Math.max(point.x, point.y) > 100) return null;
          const person = people.find(({ id }) => id === life.who);
          const isOwn = life === own;
          return (
            <g key={life.who} class={isOwn ? 'own' : 'player'} style={{ color: isOwn ? undefined : person?.colour }}>
              {['halo', 'ring'].map((name) => (
                <circle key={name} class={name} cx={point.x} cy={point.y} r={radius * (isOwn ? 1.15 : 1)} />
              ))}
              {isOwn && way && (way.rows || way.cols) !== 0 && (
                <path
                  class="way"
                  d="M0 -2.1L0.6 -1.3H-0.6z"
                  transform={`translate(${point.x} ${point.y}) rotate(${turnOf(way)}) scale(${radius})`}
                />
              )}
              {person && fontSize > 0 && !isOwn && !classroom.playersUnnamed && labelFor(point, person.name)}
            </g>
          );
        })}
      </svg>
      {!room.projector && openTool.value === 'play' && own && players?.round && players.stage !== 'over' && (
        <b class="time-left">
          {players.stage === 'waiting' && !controls.playing
            ? t('play.playerReady')
            : timeLeft(players.round, controls.speed)}
        </b>
      )}
      {players?.stage === 'waiting' && controls.playing && !isReplay(room) && <Countdown />}
    </div>
  );
}

function neighboursOf(room: RoomClient): { id: number; kind: string }[] {
  const { model, world } = room.frame.value;
  const life = ownLife(room);
  const vitals = life && world.players?.vitalsOf(life);
  if (!vitals) return [];
  const { foods, enemies } = linksOf(model, life.species);
  return neighboursAt(world, vitals.square, [...foods, ...enemies]).flatMap(({ id, species }) =>
    id === undefined ? [] : { id, kind: enemies.includes(species) ? 'danger' : 'food' },
  );
}

/** Returns where each animal is drawn just now, by id. It also keeps the camera on this screen's animal. */
function usePlaces(room: RoomClient, board: Board): ReadonlyMap<number | undefined, Point> {
  const places = useSignal<ReadonlyMap<number | undefined, Point>>(new Map());
  const life = ownLife(room);
  // The camera stays where an animal died, so that its player can see why.
  const following = useComputed(
    () => openTool.value === 'play' && playersIn(room)?.stage !== 'over' && (ownLife(room)?.fate ?? LET_GO) !== LET_GO,
  ).value;
  useEffect(() => {
    const follower = new Follower();
    board.onDrawn = (poses, now) => {
      const { world } = room.frame.peek();
      const { size } = world;
      const inside = (value: number): number => ((value % size) + size) % size;
      const drawn = new Map(poses?.map(({ piece, x, y }) => [piece.id, { x: inside(x), y: inside(y) }]));
      // A board that is too large for sprites has no poses, so the centres of squares are used.
      for (const one of poses ? [] : (world.players?.lives ?? [])) {
        const square = world.locate?.(one.animal);
        if (square !== undefined)
          drawn.set(one.animal, { x: (square % size) + 0.5, y: Math.floor(square / size) + 0.5 });
      }
      places.value = drawn;
      const own = following ? drawn.get(life?.animal) : undefined;
      if (own && follower.follow(board.camera, size, own, now)) board.redraw();
    };
    board.redraw();
    return () => {
      board.onDrawn = undefined;
    };
  }, [following, life?.animal]);
  useEffect(() => {
    if (!following) return undefined;
    return () => {
      board.camera.zoomBy(0);
      board.redraw();
    };
  }, [following]);
  return places.value;
}

function Countdown(): VNode {
  const [left, setLeft] = useState(COUNTDOWN_MS / 1000);
  useEffect(() => {
    const timer = setInterval(() => setLeft((seconds) => Math.max(1, seconds - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return <b class="countdown">{left}</b>;
}
