import './play.css';
import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { ALIVE } from '../../../shared/models/players.ts';
import { counted, formatNumber } from '../../../shared/text/wording.ts';
import { Tile } from '../../controls/icon.tsx';
import { useRoom } from '../room/room-client.ts';
import { playersIn } from './part.ts';
import { timeLeft } from './words.ts';

/** For the host and the projector: how long is left, and who is playing what. */
export function RoundStatus(): VNode | null {
  const room = useRoom();
  const players = playersIn(room);
  if (!players || players.stage === 'none' || players.stage === 'over') return null;
  const { round, stage, lives } = players;
  const { controls } = room.view.value;
  const alive = lives.filter(({ fate }) => fate === ALIVE);
  const species = round?.species ?? [...new Set(alive.map((life) => life.species))];
  const lobby = round?.dealt ? 'Your animal is on your screen.' : 'Choose your animal on your screen.';
  return (
    <div class="round-status">
      <p>
        {round && <strong>{timeLeft(round, controls.speed)}</strong>}
        <span>
          {stage === 'waiting'
            ? room.projector
              ? lobby
              : `${counted(alive.length, 'player is', 'players are')} ready. Play starts the countdown.`
            : `${formatNumber(alive.filter(({ number }) => number === 1).length)} of ${counted(lives.length, 'player')} on a first life`}
        </span>
      </p>
      <ul aria-label="Animals being played">
        <li>Being played:</li>
        {species.map((place) => {
          const one = item(room.model.value.species, place);
          return (
            <li key={place}>
              <Tile species={one} />
              <bdi>
                {counted(alive.filter((life) => life.species === place).length, one.name ?? one.id, one.plural)}
              </bdi>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
