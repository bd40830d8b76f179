import arrow from 'icon:lucide/arrow-up';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import type { Life, Vitals } from '../../../shared/models/players.ts';
import { capitalised, counted, formatNumber, listed } from '../../../shared/text/wording.ts';
import { Icon, Tile } from '../../controls/icon.tsx';
import { useRoom } from '../room/room-client.ts';
import { nameOfWay, Pad, turnOf } from './pad.tsx';
import { atTheControls, isReplay, playersIn } from './part.ts';
import { Steerer } from './steerer.ts';
import { linksOf, near } from './surroundings.ts';
import { GAUGES } from './words.ts';

/** Under this share of its gauge, an animal is in trouble. */
const LOW = 0.2;

/** The animal that this screen is playing: how it is, what is around it, and its controls. */
export function Living({ life, vitals }: { life: Life; vitals: Vitals }): VNode {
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
        <b>
          Your <bdi>{species.name ?? species.id}</bdi>
        </b>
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
        <Sense kind="food" title="Eats" wanted={foods} square={vitals.square} />
        <Sense kind="danger" title="Hunted by" wanted={enemies} square={vitals.square} />
        <p class="score">
          {foods.length > 0 && <span key={life.meals}>{counted(life.meals, 'meal')}</span>}
          <span key={`young ${life.born}`}>{counted(life.born, 'young', 'young')}</span>
        </p>
      </div>
      {replay ? (
        <p class="hint">This is a replay, so it does what it did before.</p>
      ) : why ? (
        <p class="hint">{why} Your animal goes by instinct.</p>
      ) : (
        <Pad steerer={steerer} vitals={vitals} />
      )}
      {!replay && !why && (
        <p class="hint">
          {playersIn(room)?.stage === 'waiting' && <bdi>{room.view.value.lesson?.instruction} </bdi>}
          {vitals.note} Hold an arrow or tap the board. Let go, and it goes by instinct.
        </p>
      )}
    </div>
  );
}

/** The board follows the animal, but nothing steers it. */
function watch(): () => void {
  atTheControls.value = {};
  return () => {
    atTheControls.value = undefined;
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
  const [nearest] = near(world, square, wanted);
  const names = listed(wanted.map((species) => item(model.species, species).plural));
  return (
    <div class="sense" data-kind={kind} data-close={nearest !== undefined && nearest.steps <= 2}>
      <small>
        {title} <bdi>{names || (kind === 'food' ? 'nothing on this board' : 'nobody')}</bdi>
      </small>
      {wanted.length > 0 && (
        <p style={nearest && { '--turn': `${turnOf(nearest)}deg` }}>
          {nearest && <Tile species={model.species[nearest.species]} />}
          {nearest && nearest.steps > 0 && <Icon src={arrow} />}
          <b>{!nearest ? 'None near' : nearest.steps === 0 ? 'On your square' : `${nearest.steps} away`}</b>
          {nearest && <span class="unseen">{capitalised(nameOfWay(nearest))}</span>}
        </p>
      )}
    </div>
  );
}
