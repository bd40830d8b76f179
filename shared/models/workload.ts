// Estimates a tick's work. It is counted from the board and never timed, so a limit is the same on every machine. One
// unit is one look at one square. Other work is priced by how many looks take as long.

import { item } from '../item.ts';
import { type Message, message } from '../text/message.ts';
import type { ModelDefinition, TurnCost } from './model.ts';
import { countKey, numberValue, type Params, parameterNamed, settingOf } from './parameters.ts';
import { pluralTerm } from './terms.ts';

/** A step in parts pauses after this many animals. */
export const TURNS_IN_A_PART = 128;

/** The work that a tick may spend on each square apart from its animals, such as to grow its plant. */
const WORK_PER_SQUARE = 4;

/** The facts about a board that decide how much work its next tick takes. */
export interface Load {
  model: ModelDefinition;
  params: Params;
  counts: readonly number[];
}

/** A cache of turn costs. A room asks on every tick, and its parameters are the same object until they change. */
const knownCosts = new WeakMap<Params, TurnCost[]>();

function costsOf({ model, params }: Load): TurnCost[] {
  const costs = knownCosts.get(params) ?? model.turnCosts?.(params) ?? [];
  knownCosts.set(params, costs);
  return costs;
}

const workBySpecies = (load: Load): number[] => costsOf(load).map(({ work }, at) => work * item(load.counts, at));

/** Returns the most work that the next step can take. */
export function workOfStep(load: Load): number {
  return workBySpecies(load).reduce((sum, work) => sum + work, WORK_PER_SQUARE * numberValue(load.params, 'size') ** 2);
}

/** Returns the load of the board that these parameters would start with. */
export function loadAtStart(model: ModelDefinition, params: Params): Load {
  return { model, params, counts: model.species.map(({ id }) => Number(params[countKey(id)] ?? 0)) };
}

/** Names the species that takes the most work, and says what to reduce. */
export function whatToReduce(load: Load): Message {
  const { model, counts } = load;
  const works = workBySpecies(load);
  const busiest = works.indexOf(Math.max(...works));
  if (busiest < 0) return message('workload.board');
  const names = { count: item(counts, busiest), species: pluralTerm(item(model.species, busiest)) };
  const { costliestSetting } = item(costsOf(load), busiest);
  return costliestSetting
    ? message('workload.setting', { ...names, setting: settingOf(parameterNamed(model.parameters, costliestSetting)) })
    : message('workload.animals', names);
}
