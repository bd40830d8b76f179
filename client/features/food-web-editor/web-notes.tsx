// Points out what a web's picture hides: arrows that can never feed, and limits on a species' numbers.

import type { VNode } from 'preact';
import { feedsOn } from '../../../shared/models/ecosystem/numbers.ts';
import { withoutLimits } from '../../../shared/models/ecosystem/reshaping.ts';
import { type AnimalSpecies, type Ecosystem, eats, shareHabitat } from '../../../shared/models/ecosystem/web.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import { allOf, t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { useRoom } from '../room/room-client.ts';
import { ownDraft } from '../room/web-draft.ts';
import { checkedDraft, editDraft } from './draft.ts';

/** An invader that is put on the board again starts with this many, unless its traits are still being suggested. */
const USUAL_COUNT = 30;

const isLimited = ({ dens, crowding }: AnimalSpecies): boolean => dens + crowding > 0;

export function IdleArrows({ web: { species } }: { web: Ecosystem }): VNode {
  const idle = species.flatMap((eater) =>
    species
      .filter((food) => food !== eater && eats(eater, food.id) && !feedsOn(eater, food))
      .map((food) => ({ eater, food })),
  );
  return (
    <>
      {idle.map(({ eater, food }) => (
        <p key={`${eater.id} ${food.id}`} class="news">
          {t(shareHabitat(eater.habitat, food.habitat) ? 'web.arrowsBothWays' : 'web.arrowNeverMeets', {
            eater: pluralTerm(eater),
            food: pluralTerm(food),
          })}
        </p>
      ))}
    </>
  );
}

export function LimitedSpecies({ web: { species } }: { web: Ecosystem }): VNode | null {
  const limited = species.filter((one) => one.kind === 'animal' && isLimited(one));
  return limited.length > 0 ? (
    <p class="hint">{t('web.limitedSpecies', { species: allOf(limited.map(pluralTerm)) })}</p>
  ) : null;
}

/** Says what limits an animal's numbers, and lets it be freed of that, or be kept off the board as an invader. */
export function Limits({ one: drafted }: { one: AnimalSpecies }): VNode {
  const room = useRoom();
  const { id } = drafted;
  const suggested = ownDraft.value && checkedDraft.value.web;
  const one = (suggested?.species.find((other) => other.id === id) ?? drafted) as AnimalSpecies;
  const replaced = (web: Ecosystem, changed: AnimalSpecies): Ecosystem => ({
    ...web,
    species: web.species.map((other) => (other.id === id ? changed : other)),
  });
  const setInvader = (on: boolean): void =>
    editDraft(room, (now) =>
      replaced(now, on ? { ...withoutLimits(drafted), count: 0 } : { ...drafted, count: USUAL_COUNT }),
    );
  const free = (): void =>
    editDraft(
      room,
      (now) => replaced(now, withoutLimits(one)),
      (fresh) => fresh.filter((other) => other !== id),
    );
  return (
    <>
      <Switch on={one.count === 0} onChange={setInvader}>
        {t('web.isInvader')}
      </Switch>
      {isLimited(one) && (
        <div class="row">
          <p class="hint grow">
            {one.dens > 0 && t('web.limitedByDens', { count: one.dens })}{' '}
            {one.crowding > 0 && t('web.limitedByCrowding', { count: one.crowding })}
          </p>
          <Button onClick={free}>{t('web.removeLimit')}</Button>
        </div>
      )}
    </>
  );
}
