import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { Hunter, HuntResults } from '../hunt/hunt.tsx';
import { Allowed } from '../room/allowed.tsx';
import { isReplay, ownLife, playersIn } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';
import { AnimalChooser } from './animal-chooser.tsx';
import { PlayedAnimal } from './played-animal.tsx';
import { Results } from './results.tsx';
import { RoundControls } from './round-controls.tsx';
import { RoundStatus } from './status.tsx';
import './play.css';

export function Play(): VNode {
  const room = useRoom();
  const [storyAt, setStoryAt] = useState<number | undefined>(undefined);
  const players = playersIn(room);
  if (!players) return <p class="hint">{t('play.worldNotPlayable')}</p>;
  const { stage, round } = players;
  const { you } = room.view.value;
  const life = ownLife(room);
  const vitals = life && players.vitalsOf(life);
  const hosting = you.host && !life && !SINGLE_FILE;
  if (round?.hunt)
    return (
      <div class="sections">
        {stage !== 'over' && room.barredFrom('round') && <RoundStatus />}
        {stage === 'over' ? <HuntResults /> : <Hunter />}
        {!room.barredFrom('round') && <RoundControls />}
        {stage === 'over' && !players.justOver && <AnimalChooser players={players} />}
      </div>
    );
  const mayChange = vitals && !isReplay(room) && (stage === 'free' || (stage === 'waiting' && !round?.dealt));
  return (
    <div class="sections">
      {stage === 'over' && hosting && (
        <details class="group">
          <summary>{t('play.anotherRound')}</summary>
          <RoundControls />
        </details>
      )}
      {stage === 'over' && <Results ofClass />}
      {hosting && stage !== 'over' && <RoundControls />}
      {vitals ? (
        <PlayedAnimal key={life.animal} life={life} vitals={vitals} />
      ) : (
        !players.justOver && <AnimalChooser players={players} />
      )}
      {isReplay(room) && stage !== 'none' && stage !== 'over' && (
        <Allowed to="playOn" class="row">
          <Button onClick={() => room.send({ type: 'playOn' })}>{t('play.playFromHere')}</Button>
          <p class="hint grow">{t('play.playFromHereHelp')}</p>
        </Allowed>
      )}
      {(mayChange || (stage === 'free' && life)) && (
        <div class="row">
          {mayChange && (
            <Allowed to="adopt" class="contents">
              <Button onClick={() => room.send({ type: 'adopt', species: null })}>{t('play.releaseAnimal')}</Button>
            </Allowed>
          )}
          {stage === 'free' && <Button onClick={() => setStoryAt(room.tick.value)}>{t('play.lifeStorySoFar')}</Button>}
        </div>
      )}
      {stage === 'free' && storyAt !== undefined && <Results key={storyAt} ofClass={false} />}
      {!hosting && !room.barredFrom('round') && (
        <details class="group">
          <summary>{t('play.timedRound')}</summary>
          <RoundControls />
        </details>
      )}
    </div>
  );
}
