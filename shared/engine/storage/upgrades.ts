// Brings a record that an earlier Wildlife stored up to date as it is read. Every store holds the same records, so this
// one mechanism serves SQLite, PostgreSQL and IndexedDB alike.

import { Refusal } from '../../refusal.ts';

/** An upgrade is a pure function. Once released it is never edited, so it must not import types or values that may change. */
type Upgrade = (record: never) => unknown;

/**
 * The upgrades of the records whose keys start with each prefix. A record's version is the number of upgrades that
 * existed when it was written, so a new one always goes at the end of its list.
 */
const UPGRADES: Record<string, readonly Upgrade[]> = {
  'state/lesson/file': [dropUnknownKeysFromRuns],
};

const PREFIXES = Object.keys(UPGRADES);

function upgradesFor(key: string): readonly Upgrade[] {
  return UPGRADES[PREFIXES.find((prefix) => key.startsWith(prefix)) ?? ''] ?? [];
}

/** Returns the version with which a record is written under this key. */
export function currentVersion(key: string): number {
  return upgradesFor(key).length;
}

export function upgrade(key: string, version: number, stored: unknown): unknown {
  // A record from a newer Wildlife is refused. If it were treated as damaged, it would be overwritten.
  if (version > currentVersion(key)) throw new Refusal('outdated', 'refused.newerRecords');
  return upgradesFor(key)
    .slice(version)
    .reduce((record, next) => next(record as never), stored);
}

type Json = Record<string, unknown>;

const RUN_KEYS = ['format', 'version', 'model', 'data', 'seed', 'ticks', 'tick', 'params', 'grid', 'changes'];
const CHANGE_KEYS: Record<string, string[]> = {
  params: ['values'],
  paint: ['squares', 'species'],
  disturb: ['kind', 'species', 'amount'],
  round: ['species', 'ticks', 'dealt'],
  adopt: ['adopt'],
  steer: ['moves', 'adopt'],
};

/**
 * Drops unknown keys from the runs in a lesson's steps. Version 0 ignored such keys, and later versions refuse them.
 */
function dropUnknownKeysFromRuns(lesson: { steps: { world?: Json }[] }): unknown {
  const pick = (object: Json, keys: string[]): Json =>
    Object.fromEntries(Object.entries(object).filter(([key]) => keys.includes(key)));
  const cleanChange = (change: Json): Json =>
    pick(change, ['tick', 'type', ...(CHANGE_KEYS[String(change.type)] ?? [])]);
  const cleanWorld = (world: Json): Json => {
    if (!Array.isArray(world.changes)) return world;
    const known = world.model === 'ecosystem' ? RUN_KEYS : RUN_KEYS.filter((key) => key !== 'data');
    return { ...(world.format ? pick(world, known) : world), changes: world.changes.map(cleanChange) };
  };
  const steps = lesson.steps.map((step) => (step.world ? { ...step, world: cleanWorld(step.world) } : step));
  return { ...lesson, steps };
}
