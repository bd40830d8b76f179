import baby from 'icon:lucide/egg';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { playableSpecies } from '../../../shared/models/lookup.ts';
import { hasDied, type Players } from '../../../shared/models/players.ts';
import { singularTitle } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Tile } from '../../controls/icon.tsx';
import { rich } from '../../controls/rich.ts';
import { isReplay, isRoundOpen, ownLife } from '../room/playing.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { describeLife, fateIn } from './words.ts';

/** Returns why this screen cannot play an animal just now, if it cannot. The server has the last word. */
function whyCannotPlay(room: RoomClient, { stage }: Players): string | undefined {
  const { people } = room.view.value;
  const free = !room.barredFrom('round') || !(people.some(({ host }) => host) || room.barredFrom('paint'));
  if (!isRoundOpen(stage) && !free) return t('play.noRoundOpen');
  if (isReplay(room)) return t('play.replayWatchOnly');
  return room.whyNot('adopt');
}

/** Shows how the player's last life ended, and offers the next animal. */
export function AnimalChooser({ players }: { players: Players }): VNode {
  const room = useRoom();
  const { model, world } = room.frame.value;
  const { you } = room.view.value;
  const round = players.stage === 'over' ? undefined : players.round;
  const last = players.stage === 'over' ? undefined : ownLife(room);
  const died = last && hasDied(last) ? last : undefined;
  const why = whyCannotPlay(room, players);
  const dealing = round?.dealt && !last && !why && !you.host;
  useEffect(() => void (dealing && room.send({ type: 'adopt' })), [dealing]);
  // After a death the first button takes the focus, so that a keyboard player can go on with Enter.
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(
    () => void (died && buttons.current?.querySelector('button')?.focus({ preventScroll: true })),
    [died?.animal],
  );

  const open = playableSpecies(model, round);
  const offered = round?.dealt ? [] : open.filter((species) => item(world.counts, species) > 0);
  const hasHeir = died?.young.some(
    (id) => world.locate?.(id) !== undefined && !players.lives.some(({ animal }) => animal === id),
  );
  return (
    <div class="stack choosing">
      {died ? (
        <p class="news" role="alert">
          {rich('play.deathSummary', { fate: <b>{fateIn(model, died.fate)}</b>, life: describeLife(died) })}
          {died.born > 0 && !hasHeir && ` ${t('play.noYoungLeft')}`}
        </p>
      ) : (
        !why && <h3>{round?.dealt ? t('play.animalsAreDealt') : t('play.whichAnimal')}</h3>
      )}
      {died && !why && !round?.dealt && <h3>{t('play.whichAnimalNext')}</h3>}
      {why ? (
        <p class="hint">{why}</p>
      ) : (
        <div class="row" ref={buttons}>
          {hasHeir && (
            <Button kind="primary" icon={baby} onClick={() => room.send({ type: 'adopt', young: true })}>
              {t('play.playAsYoung')}
            </Button>
          )}
          {round?.dealt && (
            <Button kind={hasHeir ? undefined : 'primary'} onClick={() => room.send({ type: 'adopt' })}>
              {last ? t('play.beAnotherAnimal') : t('play.dealMeAnimal')}
            </Button>
          )}
          {offered.map((place) => {
            const species = item(model.species, place);
            return (
              <Button key={species.id} class="part" onClick={() => room.send({ type: 'adopt', species: species.id })}>
                <Tile species={species} /> <bdi>{singularTitle(species)}</bdi>
              </Button>
            );
          })}
        </div>
      )}
    </div>
  );
}
