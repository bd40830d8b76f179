// Checks edits and applies them.

import { disturb } from '../models/disturb.ts';
import { isCounted, needsSpecies } from '../models/disturbances.ts';
import { isShadeBrush, SHADE_BRUSHES } from '../models/genes.ts';
import { animalsOf } from '../models/lookup.ts';
import type { Model, World } from '../models/model.ts';
import { checkValues, MAX_SIZE, type Params, parameterNamed } from '../models/parameters.ts';
import { GROUNDS, groundCode } from '../models/scene.ts';
import { modelTerm } from '../models/terms.ts';
import { Refusal } from '../refusal.ts';
import { term } from '../text/message.ts';
import { unknownName } from '../text/phrases.ts';
import type { Change, Edit, RoundPlan } from './run.ts';

const MOST_RELEASED = 10_000;

/** Disturbances are limited because each costs a pass over the board whenever its tick is replayed. */
export const MOST_DISTURBANCES_IN_A_TICK = 500;

export interface Editable {
  model: Model;
  world: World;
  params: Params;
}

/** Changes the world, on the server or in a replica, and returns the parameters that are then in force. */
export function applyEdit({ model, world, params }: Editable, edit: Edit): Params {
  if (edit.type === 'params') {
    const changed = { ...params, ...edit.values };
    world.configure(changed);
    return changed;
  }
  const placeOf = (species: string | null): number => model.species.findIndex(({ id }) => id === species);
  if (edit.type === 'adopt') world.players?.adoptBetweenTicks(edit.adopt);
  else if (edit.type === 'endRound') world.players?.close();
  else if (edit.type === 'round')
    world.players?.open({
      species: edit.species.map(placeOf),
      ticks: edit.ticks,
      dealt: edit.dealt && !edit.hunt,
      ...(edit.hunt && { hunt: true }),
    });
  else if (edit.type === 'paint' && isShadeBrush(edit.species))
    world.paintShade?.(edit.squares, SHADE_BRUSHES[edit.species]);
  else if (edit.type === 'paint') {
    const ground = GROUNDS.find((name) => name === edit.species);
    world.paint(edit.squares, ground ? groundCode(ground) : placeOf(edit.species));
  } else {
    const amount = edit.amount ?? Number.POSITIVE_INFINITY;
    const mutation = edit.kind === 'mutation' && { ...mutationIn(model, edit), dominant: edit.dominant };
    disturb(model, world, { kind: edit.kind, species: placeOf(edit.species), amount, ...mutation });
  }
  return params;
}

/** Estimates the most work that a change can take on a board of this size, in the units of `workload.ts`. */
export function workOfChange(change: Change, size: number): number {
  if (change.type === 'steer') return 0;
  if (change.type === 'paint') return 2000 + 100 * change.squares.length;
  if (change.type === 'disturb') return 60 * size * size + 100 * (change.amount ?? 0);
  return 10_000 + 5 * size * size;
}

export function checkEdit(model: Model, size: number, edit: Edit | Change): void {
  if (edit.type === 'params') {
    checkValues(model.parameters, edit.values, MAX_SIZE);
    const key = Object.keys(edit.values).find((name) => parameterNamed(model.parameters, name).acts !== 'now');
    if (key) throw new Refusal('bad-parameter', 'parameter.onStart', { key });
    return;
  }
  if (edit.type !== 'paint' && edit.type !== 'disturb') {
    if (edit.type === 'round') checkRound(model, edit);
    else checkPlayable(model, []);
    return;
  }
  const known = [...model.species.map(({ id }) => id), ...(edit.type === 'paint' && model.paintsGround ? GROUNDS : [])];
  if (edit.type === 'paint' && model.paintsShade) known.push(...Object.keys(SHADE_BRUSHES));
  if (edit.species !== null && !known.includes(edit.species)) {
    throw new Refusal('bad-parameter', 'unknown.species', unknownName(edit.species, known));
  }
  if (edit.type === 'paint') {
    for (const square of edit.squares) checkSquare(size, square);
    return;
  }
  const { kind, species, amount } = edit;
  if (!model.disturbances.includes(kind))
    throw new Refusal('bad-parameter', 'disturb.senseless', {
      kind: term(`disturbance.${kind}`, kind),
      model: modelTerm(model),
    });
  if (needsSpecies(kind) && species === null) throw new Refusal('bad-parameter', 'disturb.noSpecies');
  if (kind === 'mutation') mutationIn(model, edit);
  const max = isCounted(kind) ? MOST_RELEASED : 100;
  if (amount === null ? kind !== 'remove' : amount < 1 || amount > max)
    throw new Refusal('bad-parameter', 'disturb.amount', { max });
}

/** Returns the places of the gene and the allele that a mutation names. The gene is by default its species' first with alleles. */
export function mutationIn(
  { genes = [], species: all }: Model,
  named: { species: string | null; gene?: string; allele?: string },
): { gene: number; allele: number | undefined } {
  const gene = genes.findIndex(
    (one) => one.alleles && all[one.species]?.id === named.species && (named.gene ?? one.id) === one.id,
  );
  const ids = genes[gene]?.alleles?.map(({ id }) => id);
  if (!ids) throw new Refusal('bad-parameter', 'disturb.noAlleles');
  if (named.allele === undefined) return { gene, allele: undefined };
  if (!ids.includes(named.allele)) throw new Refusal('bad-parameter', 'unknown.allele', unknownName(named.allele, ids));
  return { gene, allele: ids.indexOf(named.allele) };
}

export function checkRound(model: Model, { species, hunt }: RoundPlan): void {
  checkPlayable(model, species);
  const hasGenes = (id: string): boolean => model.species.some((one) => one.id === id && one.looks);
  if (hunt && !species.every(hasGenes)) throw new Refusal('bad-parameter', 'hunt.needsGenes');
}

export function checkPlayable(model: Model, species: readonly string[]): void {
  if (!model.playable) throw new Refusal('bad-parameter', 'play.notHere', { model: modelTerm(model) });
  const animals = animalsOf(model).map(({ id }) => id);
  const unknown = species.find((id) => !animals.includes(id));
  if (unknown !== undefined) throw new Refusal('bad-parameter', 'unknown.animal', unknownName(unknown, animals));
}

export function checkSquare(size: number, square: number): void {
  if (square >= size * size) throw new Refusal('bad-parameter', 'parameter.square', { size, square });
}

export function checkDisturbances(changes: readonly Change[]): void {
  const ticks = changes.flatMap(({ type, tick }) => (type === 'disturb' ? tick : []));
  if (ticks.some((tick, at) => ticks[at + MOST_DISTURBANCES_IN_A_TICK] === tick))
    throw new Refusal('limit', 'limit.disturbances', { limit: MOST_DISTURBANCES_IN_A_TICK });
}
