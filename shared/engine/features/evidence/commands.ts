// The commands that put evidence before the class: an experiment's runs, and a snapshot.

import { z } from 'zod';
import { modelOf } from '../../../models/lookup.ts';
import { parameterNamed } from '../../../models/parameters.ts';
import { seriesNamed } from '../../../models/series.ts';
import { resolveParams } from '../../../models/setup.ts';
import type { Pooled } from '../../../protocol/evidence.ts';
import { because, listOf, natural, paramsSchema, word } from '../../../protocol/parse.ts';
import { snapshotSchema } from '../../../protocol/read-snapshot.ts';
import { Refusal } from '../../../refusal.ts';
import {
  checkValuesFit,
  isPossible,
  MEASURES,
  MOST_REPEATS,
  MOST_TICKS,
  MOST_VALUES,
  measuresOf,
} from '../../../runs/experiment.ts';
import { message } from '../../../text/message.ts';
import { classCommand } from '../../core/command.ts';
import { shortHash } from '../../core/environment.ts';
import { hostOnly, isFromHost, membersOnly } from '../../core/permissions.ts';
import { checkSpace, spenderOf } from '../../shares/space.ts';
import type { ClassState } from '../../storage/class-state.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { listedRun, readStart } from '../../timeline/lineage.ts';
import { boardProjection, PROJECTION } from '../projector/records.ts';
import { checkPoolFits, withoutSender, withRuns } from './pool-shares.ts';
import { type ExhibitsRecord, evidenceKeys } from './records.ts';

const NONE: ExhibitsRecord = { pool: 0, snapshot: 0, last: 0, series: [] };

function noteChange(tx: Transaction, which: 'pool' | 'snapshot', isThere: boolean, series?: string[]): void {
  const exhibits = tx.get(evidenceKeys.exhibits) ?? NONE;
  const last = exhibits.last + 1;
  tx.put(evidenceKeys.exhibits, { ...exhibits, last, [which]: isThere ? last : 0, series: series ?? exhibits.series });
}

/**
 * Adds an experiment's runs to the class's plot. The world is taken from one of the room's own runs, so no name that a
 * sender makes up can reach the projector this way.
 */
export const pool = classCommand({
  fields: {
    run: natural,
    params: paramsSchema,
    key: word,
    ticks: z.int().min(1).max(MOST_TICKS),
    measure: z.strictObject({ what: z.enum(MEASURES), species: word }),
    runs: listOf<Pooled>(
      z.tuple([z.number(), natural, z.number().min(0).nullable()]),
      MOST_VALUES * MOST_REPEATS,
    ).refine(({ length }) => length > 0, because(message('mistake.empty'))),
  },
  may: membersOnly,
  availability: { lessonControl: 'none', spoilsPrediction: true, needsClassmates: true },
  async decide(context, { run, params: given, runs, key, ticks, measure }) {
    const { code, sender } = context;
    const { state } = context.classroom;
    checkSpace(context, 'lesson');
    const start = await readStart(state, listedRun(state, { room: code, id: run }));
    const model = modelOf(state.env.models, start);
    const canMeasure = measuresOf(seriesNamed(model, measure.species)).some(({ what }) => what === measure.what);
    const values = [...new Set(runs.map(([value]) => value))];
    if (values.length > MOST_VALUES) throw new Refusal('limit', 'limit.pool');
    checkValuesFit(model, given, parameterNamed(model.parameters, key).key, values);
    const { [key]: _, ...params } = resolveParams(model, { params: { ...given, [key]: values[0] ?? 0 } });
    const axes = { key, ticks, measure };
    if (!canMeasure || !runs.every(([, , result]) => isPossible(axes, result)))
      throw new Refusal('bad-parameter', 'refused.oddResult');
    const name = shortHash(state.env.secrets, JSON.stringify([model.id, model.data?.shape, params, axes]));
    // An existing series keeps the world's and species' names that it began with.
    const series = state.get(evidenceKeys.pool(name)) ?? {
      model: start.model,
      data: start.data,
      axes,
      params,
      runs: [],
    };
    const { id: by } = spenderOf(state, sender);
    const grown = withRuns(series, by, runs);
    const added = grown.runs.length - series.runs.length;
    if (added === 0) return { kind: 'records', result: { added } };
    const others = state.get(evidenceKeys.exhibits)?.series.filter((other) => other !== name) ?? [];
    checkPoolFits(
      grown,
      others.flatMap((other) => state.get(evidenceKeys.pool(other)) ?? []),
      by,
    );
    return {
      kind: 'records',
      result: { added },
      feed: message('feed.pooled', { count: added }),
      write(tx) {
        tx.put(evidenceKeys.pool(name), grown);
        noteChange(tx, 'pool', true, [...others, name]);
        if (isFromHost(context)) tx.put(PROJECTION, { shows: 'plot' });
      },
    };
  },
});

/** Takes one person's runs off the class's plot, with any series that this leaves empty. */
export function removeFromPool(state: ClassState, tx: Transaction, person: string): void {
  const names = state.get(evidenceKeys.exhibits)?.series ?? [];
  const changed = names.filter((name) => {
    const series = state.get(evidenceKeys.pool(name));
    const left = series && withoutSender(series, person);
    if (!left || left.runs.length === series.runs.length) return false;
    if (left.runs.length > 0) tx.put(evidenceKeys.pool(name), left);
    else tx.delete(evidenceKeys.pool(name));
    return true;
  });
  const kept = names.filter((name) => tx.get(evidenceKeys.pool(name)));
  if (changed.length > 0) noteChange(tx, 'pool', kept.length > 0, kept);
}

export const clearPool = classCommand({
  fields: {},
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  freesSpace: true,
  decide: ({ classroom: { state } }) => ({
    kind: 'records',
    feed: message('feed.clearedPool'),
    write(tx) {
      if (!state.get(evidenceKeys.exhibits)?.pool) return;
      for (const name of state.all(evidenceKeys.pool('')).keys()) tx.delete(evidenceKeys.pool(name));
      noteChange(tx, 'pool', false, []);
    },
  }),
});

/** Puts a snapshot on the projector, or takes it off if null. Only a host may, since it has its author's own words. */
export const showSnapshot = classCommand({
  fields: { snapshot: snapshotSchema.nullable() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide(context, { snapshot }) {
    if (snapshot) checkSpace(context, 'lesson');
    return {
      kind: 'records',
      write(tx) {
        if (snapshot) tx.put(evidenceKeys.shownSnapshot, { ...snapshot, link: undefined });
        else tx.delete(evidenceKeys.shownSnapshot);
        noteChange(tx, 'snapshot', snapshot !== null);
        tx.put(PROJECTION, snapshot ? { shows: 'snapshot' } : boardProjection(context.classroom));
      },
    };
  },
});
