// Works out the figures that the Energy view shows. They are rounded so that the displayed numbers add up.

import type { EnergyAccount, EnergyLevel } from '../../../shared/models/scene.ts';

export type Span = 'lately' | 'total';

/** One level's energy. `takenIn`, `brought` and `fromStore` add up to `used`, `passedOn`, `lost` and `stored`. */
export interface Budget {
  level: number;
  /** The energy that the level grew or ate. */
  takenIn: number;
  /** The energy held by whatever was on the board at the start, or was added since. */
  brought: number;
  /** The rate at which the level's store is shrinking, for a running average. */
  fromStore: number;
  used: number;
  passedOn: number;
  lost: number;
  /** The energy that the level holds now or, for a running average, the rate at which that is growing. */
  stored: number;
  /** The sum of the inflows, which equals the sum of the outflows. */
  total: number;
  /** `passedOn` as a percentage of `total`, or undefined if `total` is 0. */
  percentPassedOn: number | undefined;
}

/** The whole run is shown in whole units, and a running average in tenths. */
const STEPS_IN_A_UNIT = { total: 1, lately: 10 };

/** Returns each level's budget, from the top level down. A level that has had no energy is left out. */
export function budgetsOf(accounts: readonly EnergyLevel[], span: Span): Budget[] {
  const present = accounts.filter(({ total }) => total.takenIn + total.brought > 0);
  const levels = [...new Set(present.map(({ level }) => level))].sort((a, b) => b - a);
  return levels.map((level) =>
    budgetOf(
      level,
      present.filter((one) => one.level === level),
      span,
    ),
  );
}

function budgetOf(level: number, accounts: readonly EnergyLevel[], span: Span): Budget {
  const steps = STEPS_IN_A_UNIT[span];
  const inSteps = (of: (one: EnergyLevel) => number): number =>
    Math.round(accounts.reduce((sum, one) => sum + of(one), 0) * steps);
  const flow = (entry: keyof EnergyAccount): number => inSteps((one) => one[span][entry]);
  const [takenIn, brought] = [flow('takenIn'), flow('brought')];
  const out = { used: flow('spent'), passedOn: flow('passedOn'), lost: flow('lost'), stored: 0 };
  const left = (): number => takenIn + brought - out.used - out.passedOn - out.lost - out.stored;
  if (span === 'lately') out.stored = Math.max(0, left());
  else {
    out.stored = inSteps(({ stored }) => stored);
    // Rounding can leave the two sides a step or two apart. The largest figure absorbs that, where it matters least.
    // `passedOn` is adjusted last, so that it goes on matching what the next level ate.
    const own = (['used', 'lost', 'stored'] as const).filter((entry) => out[entry] > 0).sort((a, b) => out[b] - out[a]);
    for (const entry of [...own, 'passedOn'] as const) out[entry] = Math.max(0, out[entry] + left());
  }
  const fromStore = Math.max(0, -left());
  const total = takenIn + brought + fromStore;
  return {
    level,
    takenIn: takenIn / steps,
    brought: brought / steps,
    fromStore: fromStore / steps,
    used: out.used / steps,
    passedOn: out.passedOn / steps,
    lost: out.lost / steps,
    stored: out.stored / steps,
    total: total / steps,
    percentPassedOn: total > 0 ? Math.round((100 * out.passedOn) / total) : undefined,
  };
}
