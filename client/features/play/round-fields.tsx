import './play.css';
import type { VNode } from 'preact';
import { clamp } from '../../../shared/clamp.ts';
import { animalsOf } from '../../../shared/models/lookup.ts';
import type { Model } from '../../../shared/models/model.ts';
import { pluralTitle } from '../../../shared/models/terms.ts';
import { LONGEST_ROUND } from '../../../shared/protocol/constants.ts';
import type { RoundPlan } from '../../../shared/runs/run.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Choices, Switch } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';

const MINUTES = [0.5, 1, 2, 5, 10];

const ticksIn = (minutes: number, speed: number): number => clamp(Math.round(minutes * 60 * speed), 1, LONGEST_ROUND);

/** Returns the default round: two minutes long, with every animal playable. */
export function usualRound({ species }: Model, speed: number): RoundPlan {
  return {
    species: animalsOf({ species }).map(({ id }) => id),
    ticks: ticksIn(2, speed),
    dealt: false,
  };
}

interface RoundFieldsProps {
  plan: RoundPlan;
  model: Model;
  speed: number;
  onChange(plan: RoundPlan): void;
}

export function RoundFields({ plan, model, speed, onChange }: RoundFieldsProps): VNode {
  const prey = animalsOf(model).filter(({ looks }) => looks);
  const animals = plan.hunt ? prey : animalsOf(model);
  const setHunt = (on: boolean): void =>
    onChange({
      ...plan,
      hunt: on || undefined,
      dealt: plan.dealt && !on,
      species: (on ? prey : animalsOf(model)).map(({ id }) => id),
    });
  const toggle = (id: string): void => {
    const species = animals.map((one) => one.id).filter((one) => plan.species.includes(one) !== (one === id));
    if (species.length > 0) onChange({ ...plan, species });
  };
  const lengths = MINUTES.filter((minutes) => minutes * 60 * speed <= LONGEST_ROUND);
  return (
    <>
      {(prey.length > 0 || plan.hunt) && (
        <Switch on={plan.hunt === true} onChange={setHunt}>
          {t('hunt.playersHunt')}
        </Switch>
      )}
      <fieldset class="row" aria-label={t('play.roles')}>
        {animals.map((one) => (
          <Button key={one.id} class="part" pressed={plan.species.includes(one.id)} onClick={() => toggle(one.id)}>
            <Tile species={one} /> <bdi>{pluralTitle(one)}</bdi>
          </Button>
        ))}
      </fieldset>
      <div class="row">
        <Choices
          label={t('play.roundLength')}
          value={lengths.find((minutes) => ticksIn(minutes, speed) === plan.ticks)}
          choices={lengths.map((value) => ({
            value,
            label: value < 1 ? t('play.seconds', { count: value * 60 }) : t('play.minutes', { count: value }),
          }))}
          onChoose={(minutes) => onChange({ ...plan, ticks: ticksIn(minutes, speed) })}
        />
        <p class="hint">{t('common.ticks', { count: plan.ticks })}</p>
      </div>
      {!plan.hunt && (
        <Switch on={plan.dealt} onChange={(dealt) => onChange({ ...plan, dealt })}>
          {t('play.dealRoles')}
        </Switch>
      )}
    </>
  );
}
