import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import type { EnergyAccount } from '../../../shared/models/scene.ts';
import { capitalised, formatNumber, listed } from '../../../shared/text/wording.ts';
import { Choices } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { useRoom } from '../room/room-client.ts';

const SPANS = [
  { value: 'lately', label: 'In a tick, lately' },
  { value: 'total', label: 'In the whole run' },
] as const;

const amount = (energy: number): string =>
  formatNumber(energy < 10 ? Math.round(energy * 10) / 10 : Math.round(energy));

/** A pyramid of the energy that each level of the web takes in, and where that goes. */
export function Energy(): VNode {
  const { model, world, tick } = useRoom().frame.value;
  const [span, setSpan] = useState<'lately' | 'total'>('lately');
  const accounts = world.energy?.().filter(({ total }) => total.takenIn + total.spent + total.passedOn > 0) ?? [];
  if (tick === 0) return <p class="hint">Press Play, and this shows where the energy goes.</p>;
  const levels = [...new Set(accounts.map(({ level }) => level))].sort((a, b) => b - a);
  const sum = (entry: keyof EnergyAccount, level?: number): number =>
    accounts.reduce((total, one) => total + (level === undefined || one.level === level ? one[span][entry] : 0), 0);
  const widest = Math.max(...levels.map((level) => sum('takenIn', level))) || 1;
  return (
    <div class="stack">
      <ol class="pyramid" aria-label="Energy taken in by each level, from the top down">
        {levels.map((level) => {
          const own = accounts.filter((one) => one.level === level);
          const species = own.map((one) => item(model.species, one.species));
          const passed = `passed on ${amount(sum('passedOn', level))}`;
          return (
            <li key={level}>
              <p>
                {species.map((one) => (
                  <Tile key={one.id} species={one} />
                ))}{' '}
                <bdi>{capitalised(listed(species.map(({ plural }) => plural)))}</bdi> {level === 0 ? 'grew' : 'ate'}{' '}
                <b>{amount(sum('takenIn', level))}</b>{' '}
                <small>
                  {level === 0
                    ? passed
                    : `spent ${amount(sum('spent', level))} · ${passed} · lost in death ${amount(sum('lost', level))}`}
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
      <Choices label="Over what time" value={span} choices={SPANS} onChoose={setSpan} />
      <p class="hint">
        {span === 'lately' && 'These are running averages over about 20 ticks. '}
        What a level eats and does not spend, pass on or lose, its animals still hold.
        {sum('fromBodies') > 0 &&
          ` Hunters ate ${amount(sum('fromBodies'))} more than their prey passed on. That is the prey’s own flesh: the model counts only an animal’s spare energy until it is eaten.`}
      </p>
    </div>
  );
}
