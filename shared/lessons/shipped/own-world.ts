// Builds a step's world from an ecosystem that belongs to one lesson, and is not in the gallery.

import { FORMAT, NEWEST_VERSION } from '../../models/ecosystem/web.ts';
import type { Params } from '../../models/parameters.ts';
import type { Change } from '../../runs/run.ts';

export const webOf = (name: string, species: object[]): object => ({
  format: FORMAT,
  version: NEWEST_VERSION,
  name,
  species,
});

/** Returns a run file of a web, from seed 1. */
export function runOf(
  web: object,
  ticks: number,
  { params = {}, changes = [] }: { params?: Params; changes?: Change[] } = {},
): object {
  return {
    format: 'wildlife-run',
    version: 2,
    model: 'ecosystem',
    data: web,
    seed: 1,
    ticks,
    params,
    grid: null,
    changes,
  };
}
