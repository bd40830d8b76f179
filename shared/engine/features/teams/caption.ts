import { lastWhere } from '../../../item.ts';
import { describeValues } from '../../../models/parameters.ts';
import { presetOf } from '../../../models/setup.ts';
import { modelTerm, presetTerm } from '../../../models/terms.ts';
import { describeChange } from '../../../protocol/marks.ts';
import { paramsAfter, type Run } from '../../../runs/run.ts';
import { type Argument, allOf, type Message, message } from '../../../text/message.ts';
import type { Room } from '../../core/room.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { type ForkRecord, keys } from '../../storage/records.ts';
import type { Timeline } from '../../timeline/timeline.ts';

const MOST_SETTINGS_NAMED = 4;

/** Returns a fingerprint of a run's starting board, so that starts can be compared without keeping the grid. */
function boardFingerprint(state: ClassState, { seed, grid }: Run): string {
  return grid === null ? String(seed) : state.env.secrets.hash(grid);
}

const dataFingerprint = (state: ClassState, run: Run): string =>
  run.data ? state.env.secrets.hash(JSON.stringify(run.data)) : '';

/** Returns a record of what a team that forks from this timeline starts with. */
export function forkOf(state: ClassState, { run, replay, record }: Timeline): ForkRecord {
  const startingPaint = run.changes.filter(({ tick, type }) => tick === 0 && type === 'paint').length;
  return {
    model: run.model,
    board: boardFingerprint(state, run),
    data: dataFingerprint(state, run),
    params: replay.params,
    startingPaint,
    origin: { room: record.room, id: record.id, changes: replay.applied },
  };
}

/** Describes how a team's run differs from its fork, or returns null if it does not. The present tick is ignored. */
export function captionOf(room: Room): Message | null {
  const { model, run, history } = room.timeline;
  // A team from a format 1 database has no record of its fork.
  const fork = room.state.room(room.code).fork ?? {
    ...forkOf(room.state, room.timeline),
    params: run.params,
    startingPaint: 0,
    origin: undefined,
  };
  if (fork.model !== model.id) return message('caption.model', { model: modelTerm(model) });
  const sameWeb = fork.data === dataFingerprint(room.state, run);
  const sameBoard = fork.board === boardFingerprint(room.state, run);
  // This finds the past that the run shares with the class, or with the world that a lesson's step gave it.
  const { origin } = fork;
  const shared = lastWhere(history.lineage, (past) =>
    origin ? past.room === room.state.code || keys.run(past) === keys.run(origin) : past.room !== room.code,
  );
  const inherited = shared
    ? Math.min(shared.changes, origin?.changes ?? shared.changes)
    : sameBoard
      ? fork.startingPaint
      : 0;
  const painted = new Set(
    run.changes.slice(inherited).flatMap((change) => (change.type === 'paint' ? change.squares : [])),
  );
  const parts = [
    !sameWeb && message('caption.web'),
    ...settingsSince(room, sameWeb ? fork : { ...fork, params: run.params }),
    !sameBoard && message(run.grid === null ? 'caption.newBoard' : 'caption.loaded'),
    sameWeb && sameBoard && !shared && message('caption.restarted'),
    ...new Map(
      run.changes
        .slice(inherited)
        .flatMap((change) =>
          change.type === 'disturb' ? [[change.kind + change.species, describeChange(model, change)] as const] : [],
        ),
    ).values(),
    run.changes.slice(inherited).some(({ type }) => type === 'steer') && message('caption.steered'),
    painted.size > 0 && message('caption.painted', { count: painted.size }),
    Object.keys(room.controls.pending).length > 0 &&
      message('caption.waiting', { settings: describeValues(model.parameters, room.controls.pending) }),
  ].filter((part) => part !== false);
  return parts.length > 0 ? message('caption', { changes: allOf(parts) }) : null;
}

function settingsSince({ timeline: { model, run } }: Room, fork: ForkRecord): Argument[] {
  const params = paramsAfter(run, run.changes.length);
  // The model may have gained a parameter since the fork.
  const atFork = { ...run.params, ...fork.params };
  const [before, preset] = [presetOf(model, atFork), presetOf(model, params)];
  const named = preset && preset !== before ? preset : undefined;
  const ofPreset = (key: string): boolean =>
    named !== undefined &&
    params[key] === (named.values[key] ?? model.parameters.find((one) => one.key === key)?.initial);
  const changed = Object.entries(params).filter(([key, value]) => value !== atFork[key]);
  const byName = named && changed.length > 2;
  const others = byName ? changed.filter(([key]) => !ofPreset(key)) : changed;
  const more = others.length - MOST_SETTINGS_NAMED;
  return [
    ...(byName ? [message('start.preset', { preset: presetTerm(named) })] : []),
    ...others.slice(0, MOST_SETTINGS_NAMED).map(([key, value]) => describeValues(model.parameters, { [key]: value })),
    ...(more > 0 ? [message('caption.more', { count: more })] : []),
  ];
}
