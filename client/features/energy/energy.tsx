import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import { allOf, inWords, t } from '../../../shared/text/message.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { Choices } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { useRoom } from '../room/room-client.ts';
import { type Budget, budgetsOf, type Span } from './budget.ts';

const SPANS = [
  { value: 'lately', label: t('energy.period.recent') },
  { value: 'total', label: t('energy.period.wholeRun') },
] as const;

/**
 * Returns a bar's length. Animals show what they ate, but plants their total, as they can be eaten faster than they
 * grow.
 */
const barOf = ({ level, total, takenIn }: Budget): number => (level === 0 ? total : takenIn);

/** Shows a pyramid of the energy that each level of the web takes in, and where that goes. */
export function Energy(): VNode {
  const { model, world, tick } = useRoom().frame.value;
  const [span, setSpan] = useState<Span>('lately');
  if (tick === 0) return <p class="hint">{t('energy.empty')}</p>;
  const accounts = world.energy?.() ?? [];
  const budgets = budgetsOf(accounts, span);
  const widest = Math.max(...budgets.map(barOf)) || 1;
  const fromBodies = Math.round(accounts.reduce((sum, one) => sum + one[span].fromBodies, 0) * 10) / 10;
  return (
    <div class="stack">
      <Choices label={t('energy.period.label')} value={span} choices={SPANS} onChoose={setSpan} />
      <ol class="pyramid" aria-label={t('energy.pyramidLabel')}>
        {budgets.map((budget) => {
          const own = accounts.filter(
            ({ level, total }) => level === budget.level && total.takenIn + total.brought > 0,
          );
          const species = own.map((one) => item(model.species, one.species));
          return (
            <li key={budget.level}>
              <p>
                {species.map((one) => (
                  <Tile key={one.id} species={one} />
                ))}{' '}
                <b>
                  <bdi>{capitalised(inWords(allOf(species.map(pluralTerm))))}</bdi>
                </b>{' '}
                {budget.percentPassedOn !== undefined && (
                  <span class="share">{t('energy.percentPassedOn', { percent: budget.percentPassedOn })}</span>
                )}
              </p>
              <div class="bar" style={{ width: `${(100 * barOf(budget)) / widest}%` }}>
                {own.map((one, at) => (
                  <span
                    key={one.species}
                    style={{ flexGrow: Math.ceil(one[span].takenIn) || 1, background: item(species, at).colour }}
                  />
                ))}
              </div>
              <Balance budget={budget} />
            </li>
          );
        })}
      </ol>
      <p class="hint">
        {t('energy.balanceExplained')} {span === 'lately' && t('energy.averagesNote')}
        {fromBodies > 0 && ` ${t('energy.olderMealRuleNote', { value: fromBodies })}`}
      </p>
    </div>
  );
}

/** Shows the energy that came in, and where it went, as one sum. */
function Balance({ budget }: { budget: Budget }): VNode {
  const { level, takenIn, brought, fromStore, used, passedOn, lost, stored } = budget;
  const cameIn = [
    t(level === 0 ? 'energy.grown' : 'energy.eaten', { energy: takenIn }),
    brought > 0 && t('energy.brought', { energy: brought }),
    fromStore > 0 && t('energy.fromStore', { energy: fromStore }),
  ];
  const went = [
    level > 0 && t('energy.used', { energy: used }),
    t('energy.passedOn', { energy: passedOn }),
    t('energy.lost', { energy: lost }),
    fromStore === 0 && t('energy.stored', { energy: stored }),
  ];
  const terms = (side: (string | false)[], first: string): VNode[] =>
    side.filter(Boolean).map((text, at) => (
      <span key={at}>
        {at > 0 ? ' + ' : first}
        {text}
      </span>
    ));
  return (
    <p class="balance">
      <small>{terms(cameIn, '')}</small> <small>{terms(went, '= ')}</small>
    </p>
  );
}
