// Runs share their past. A fork, or a change in the past, stores a pointer to its parent and only what it adds.

import { modelOf } from '../../models/lookup.ts';
import { Refusal } from '../../refusal.ts';
import type { Change, Run, Start } from '../../runs/run.ts';
import type { ClassState } from '../storage/class-state.ts';
import { between, keys, type Past, type RunId, type RunRecord, type StoredChange } from '../storage/records.ts';
import { fromStored } from './authors.ts';

const unknownRun = (run: number): Refusal => new Refusal('not-found', 'refused.unknownRun', { run });
export const brokenRun = (run: number): Refusal => new Refusal('internal', 'refused.brokenRun', { run });

export function listedRun(state: ClassState, run: RunId): RunRecord {
  const record = state.get(keys.run(run));
  if (!record || record.deleted) throw unknownRun(run.id);
  return record;
}

/**
 * Lists the runs whose records make up this one, oldest first, each with how much of it counts. The run itself is last.
 */
export function lineageOf(state: ClassState, { room, id, parent }: RunRecord): Past[] {
  const lineage: Past[] = [{ room, id, tick: Number.POSITIVE_INFINITY, changes: Number.POSITIVE_INFINITY }];
  // An ancestor whose record is damaged is treated as the root. If it was not, the run's start will be missing.
  for (let past = parent; past; past = state.get(keys.run(past))?.parent ?? null) lineage.push(past);
  return lineage.reverse();
}

/** Finds the oldest run that holds all of a past, so that a branch depends on no more runs than it must. */
export function holderOf(lineage: readonly Past[], tick: number, changes: number): Past {
  const holder = lineage.find((past) => past.tick >= tick && past.changes >= changes);
  if (!holder) throw new RangeError('A lineage ends with its own run');
  return { ...holder, tick, changes };
}

/** Reads a run's start. A parameter that the model has gained since the run was stored gets its initial value. */
export async function readStart(state: ClassState, record: RunRecord): Promise<Start> {
  const start = await state.read(keys.start(lineageOf(state, record)[0] ?? record));
  if (!start) throw brokenRun(record.id);
  const added = modelOf(state.env.models, start).parameters.filter(({ key }) => !(key in start.params));
  return {
    ...start,
    params: { ...start.params, ...Object.fromEntries(added.map(({ key, initial }) => [key, initial])) },
  };
}

export async function readRun(state: ClassState, record: RunRecord): Promise<Run> {
  const lineage = lineageOf(state, record);
  const start = await readStart(state, record);
  const changes: Change[] = [];
  for (const past of lineage) {
    const count = Math.min(past.changes, record.changes);
    if (count === changes.length) continue;
    for await (const entry of state.entries(between(keys.changes(past), changes.length, count - 1))) {
      const change = state.decode<StoredChange>(entry);
      if (change) changes.push(fromStored(change));
    }
    if (changes.length < count) throw brokenRun(record.id);
    await state.turn();
  }
  return { ...start, changes };
}
