import arrow from 'icon:lucide/arrow-up';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import type { Life, Vitals } from '../../../shared/models/players.ts';
import { pluralTerm, singularTerm } from '../../../shared/models/terms.ts';
import { allOf, inWords, t } from '../../../shared/text/message.ts';
import { capitalised, formatNumber } from '../../../shared/text/wording.ts';
import { Icon, Tile } from '../../controls/icon.tsx';
import { rich } from '../../controls/rich.ts';
import { followedAnimal, isReplay } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';
import { nameOfWay, Pad, turnOf } from './pad.tsx';
import { Steerer } from './steerer.ts';
import { linksOf, neighboursAt } from './surroundings.ts';
import { GAUGES } from './words.ts';

/** An animal is in trouble when its gauge is below this fraction. */
const LOW = 0.2;

/** Shows the animal that this screen is playing: its condition, its surroundings and its controls. */
export function PlayedAnimal({ life, vitals }: { life: Life; vitals: Vitals }): VNode {
  const room = useRoom();
  const model = room.model.value;
  const species = item(model.species, life.species);
  const { foods, enemies } = linksOf(model, life.species);
  const { gauge } = vitals;
  const why = room.whyNot('steer');
  const replay = isReplay(room);
  const steerer = useMemo(() => new Steerer(room), []);
  useEffect(() => (replay || why ? watch() : steerer.start()), [replay, why]);
  return (
    <div class="living">
      <div class="gauge">
        <Tile species={species} />
        <b>{rich('play.yourAnimal', { animal: <bdi>{inWords(singularTerm(species))}</bdi> })}</b>
        {gauge && (
          <>
            <span class="bar" data-low={gauge.value < LOW * gauge.most}>
              <span style={{ width: `${Math.min(100, (100 * gauge.value) / gauge.most)}%` }} />
            </span>
            <small data-testid="gauge">
              {GAUGES[gauge.what]} <b>{formatNumber(Math.floor(gauge.value))}</b>
            </small>
          </>
        )}
      </div>
      <div class="senses">
        <Sense kind="food" title={t('play.eats')} wanted={foods} square={vitals.square} />
        <Sense kind="danger" title={t('play.huntedBy')} wanted={enemies} square={vitals.square} />
        <p class="score">
          {foods.length > 0 && <span key={life.meals}>{t('common.meals', { count: life.meals })}</span>}
          <span key={`young ${life.born}`}>{t('common.young', { count: life.born })}</span>
        </p>
      </div>
      {replay ? (
        <p class="hint">{t('play.replayNote')}</p>
      ) : why ? (
        <p class="hint">
          {why} {t('play.instinctNote')}
        </p>
      ) : (
        <Pad steerer={steerer} vitals={vitals} />
      )}
      {!replay && !why && (
        <p class="hint">
          {vitals.note} {t('play.steeringHelp')}
        </p>
      )}
    </div>
  );
}

/** Makes the board follow the animal without steering it, until the returned function is called. */
function watch(): () => void {
  followedAnimal.value = {};
  return () => {
    followedAnimal.value = undefined;
  };
}

interface SenseProps {
  kind: 'food' | 'danger';
  title: string;
  wanted: number[];
  square: number;
}

function Sense({ kind, title, wanted, square }: SenseProps): VNode {
  const { model, world } = useRoom().frame.value;
  const [nearest] = neighboursAt(world, square, wanted);
  const names = inWords(allOf(wanted.map((species) => pluralTerm(item(model.species, species)))));
  return (
    <div class="sense" data-kind={kind} data-close={nearest !== undefined && nearest.steps <= 2}>
      <small>
        {title} <bdi>{names || (kind === 'food' ? t('play.noFoodOnBoard') : t('play.noPredators'))}</bdi>
      </small>
      {wanted.length > 0 && (
        <p style={nearest && { '--turn': `${turnOf(nearest)}deg` }}>
          {nearest && <Tile species={model.species[nearest.species]} />}
          {nearest && nearest.steps > 0 && <Icon src={arrow} />}
          <b>
            {!nearest
              ? t('play.noneNear')
              : nearest.steps === 0
                ? t('play.onYourSquare')
                : t('play.stepsAway', { steps: nearest.steps })}
          </b>
          {nearest && <span class="unseen">{capitalised(nameOfWay(nearest))}</span>}
        </p>
      )}
    </div>
  );
}
