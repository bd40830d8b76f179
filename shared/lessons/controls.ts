// The controls that a lesson's step may allow: whole groups of commands, or one setting or disturbance.

import { type DisturbanceKind, needsSpecies } from '../models/disturbances.ts';
import type { Model } from '../models/model.ts';

/** The groups of commands. Each command's definition names the group that it belongs to. `play` includes `playPause`. */
export const CONTROL_GROUPS = [
  'playPause',
  'play',
  'rewind',
  'reset',
  'settings',
  'disturb',
  'paint',
  'worlds',
  'point',
  'rounds',
] as const;

export type ControlGroup = (typeof CONTROL_GROUPS)[number];

export const settingControl = (key: string): string => `set:${key}`;

export const disturbanceControl = (kind: DisturbanceKind, species?: string | null): string =>
  needsSpecies(kind) ? `${kind}:${species}` : kind;

/** Lists the controls that each stand for one setting or one disturbance of this model. */
export function singleControlsOf({ parameters, disturbances, species }: Model): string[] {
  return [
    ...parameters.map(({ key }) => settingControl(key)),
    ...new Set(disturbances.flatMap((kind) => species.map(({ id }) => disturbanceControl(kind, id)))),
  ];
}

export function groupOf(control: string): ControlGroup {
  const group = CONTROL_GROUPS.find((name) => name === control);
  return group ?? (control.startsWith(settingControl('')) ? 'settings' : 'disturb');
}

/** Returns whether `controls` includes a control or its group. A null list allows everything. */
export function allows(controls: readonly string[] | null, control: string): boolean {
  return !controls || controls.includes(control) || controls.includes(groupOf(control));
}
