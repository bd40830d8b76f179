import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import type { EnergyAccount } from '../../../shared/models/scene.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import { allOf, inWords, t } from '../../../shared/text/message.ts';
import { capitalised, formatNumber } from '../../../shared/text/wording.ts';
import { Choices } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { rich } from '../../controls/rich.ts';
import { useRoom } from '../room/room-client.ts';

const SPANS = [
  { value: 'lately', label: t('energy.tickLately') },
  { value: 'total', label: t('energy.wholeRun') },
] as const;

const amount = (energy: number): string =>
  formatNumber(energy < 10 ? Math.round(energy * 10) / 10 : Math.round(energy));

/** A pyramid of the energy that each level of the web takes in, and where that goes. */
export function Energy(): VNode {
  const { model, world, tick } = useRoom().frame.value;
  const [span, setSpan] = useState<'lately' | 'total'>('lately');
  const accounts = world.energy?.().filter(({ total }) => total.takenIn + total.spent + total.passedOn > 0) ?? [];
  if (tick === 0) return <p class="hint">{t('energy.pressPlayShows')}</p>;
  const levels = [...new Set(accounts.map(({ level }) => level))].sort((a, b) => b - a);
  const sum = (entry: keyof EnergyAccount, level?: number): number =>
    accounts.reduce((total, one) => total + (level === undefined || one.level === level ? one[span][entry] : 0), 0);
  const widest = Math.max(...levels.map((level) => sum('takenIn', level))) || 1;
  return (
    <div class="stack">
      <ol class="pyramid" aria-label={t('energy.energyTakenBy')}>
        {levels.map((level) => {
          const own = accounts.filter((one) => one.level === level);
          const species = own.map((one) => item(model.species, one.species));
          const passed = amount(sum('passedOn', level));
          const took = {
            species: <bdi>{capitalised(inWords(allOf(species.map(pluralTerm))))}</bdi>,
            amount: <b>{amount(sum('takenIn', level))}</b>,
          };
          return (
            <li key={level}>
              <p>
                {species.map((one) => (
                  <Tile key={one.id} species={one} />
                ))}{' '}
                {level === 0 ? rich('energy.speciesGrewAmount', took) : rich('energy.speciesAteAmount', took)}{' '}
                <small>
                  {level === 0
                    ? t('energy.passedOn', { passed })
                    : t('energy.spentPassed', {
                        spent: amount(sum('spent', level)),
                        passed,
                        lost: amount(sum('lost', level)),
                      })}
                </small>
              </p>
              <div class="bar">
                {own.map((one, at) => (
                  <span
                    key={one.species}
                    style={{ width: `${(one[span].takenIn / widest) * 100}%`, background: item(species, at).colour }}
                  />
                ))}
              </div>
            </li>
          );
        })}
      </ol>
      <Choices label={t('energy.overWhatTime')} value={span} choices={SPANS} onChoose={setSpan} />
      <p class="hint">
        {span === 'lately' && `${t('energy.theseRunningAverages')} `}
        {t('energy.whatLevelEats')}
        {sum('fromBodies') > 0 && ` ${t('energy.fromBodies', { value: amount(sum('fromBodies')) })}`}
      </p>
    </div>
  );
}
