import './round.css';
import type { VNode } from 'preact';
import { item } from '../../../shared/item.ts';
import { ALIVE } from '../../../shared/models/players.ts';
import { describeCount } from '../../../shared/models/survivors.ts';
import { t } from '../../../shared/text/message.ts';
import { Tile } from '../../controls/icon.tsx';
import { playersIn } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';
import { timeLeft } from './words.ts';

/** Shows the host and the projector how long is left, and who is playing what. */
export function RoundStatus(): VNode | null {
  const room = useRoom();
  const players = playersIn(room);
  if (!players || players.stage === 'none' || players.stage === 'over') return null;
  const { round, stage, lives } = players;
  const { controls } = room.view.value;
  if (round?.hunt)
    return (
      <div class="round-status">
        <p>
          <strong>{timeLeft(round, controls.speed)}</strong>
          <span>{t('hunt.classCatches', { count: lives.reduce((sum, { meals }) => sum + meals, 0) })}</span>
        </p>
      </div>
    );
  const alive = lives.filter(({ fate }) => fate === ALIVE);
  const species = round?.species ?? [...new Set(alive.map((life) => life.species))];
  const lobby = round?.dealt ? t('play.animalOnYourScreen') : t('play.chooseOnYourScreen');
  return (
    <div class="round-status">
      <p>
        {round && <strong>{timeLeft(round, controls.speed)}</strong>}
        <span>
          {stage === 'waiting'
            ? room.projector
              ? lobby
              : t('play.playersReady', { count: alive.length })
            : t('play.onFirstLife', { first: alive.filter(({ number }) => number === 1).length, count: lives.length })}
        </span>
      </p>
      <ul aria-label={t('play.animalsBeingPlayed')}>
        <li>{t('play.beingPlayed')}</li>
        {species.map((place) => {
          const one = item(room.model.value.species, place);
          return (
            <li key={place}>
              <Tile species={one} />
              <bdi>{describeCount(one, alive.filter((life) => life.species === place).length)}</bdi>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
