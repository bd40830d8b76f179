// The controls that a lesson's step may allow: whole groups of commands, or one setting or disturbance.

import { type DisturbanceKind, needsSpecies } from '../models/disturbances.ts';
import type { Model } from '../models/model.ts';

export const CONTROL_GROUPS = {
  play: ['play', 'pause', 'step', 'runFor', 'speed', 'onSettle'],
  rewind: ['stepBack', 'seek', 'reopenRun', 'compareRun', 'nameRun', 'playOn'],
  reset: ['reset', 'newBoard'],
  settings: ['params'],
  disturb: ['disturb'],
  paint: ['paint'],
  worlds: ['preset', 'model', 'loadBoard'],
  point: ['point'],
  rounds: ['round', 'endRound'],
} as const;

export type ControlGroup = keyof typeof CONTROL_GROUPS;

export const settingControl = (key: string): string => `set:${key}`;

export const disturbanceControl = (kind: DisturbanceKind, species?: string | null): string =>
  needsSpecies(kind) ? `${kind}:${species}` : kind;

/** The controls that are one setting or one disturbance of this model. */
export function singleControlsOf({ parameters, disturbances, species }: Model): string[] {
  return [
    ...parameters.map(({ key }) => settingControl(key)),
    ...new Set(disturbances.flatMap((kind) => species.map(({ id }) => disturbanceControl(kind, id)))),
  ];
}

export function groupOf(control: string): ControlGroup {
  if (Object.hasOwn(CONTROL_GROUPS, control)) return control as ControlGroup;
  return control.startsWith(settingControl('')) ? 'settings' : 'disturb';
}

/** Null is no limit at all. */
export function allows(controls: readonly string[] | null, control: string): boolean {
  return !controls || controls.includes(control) || controls.includes(groupOf(control));
}
