// A round's results are not stored. They are found by replaying it: once as it was played, and once by instinct.

import { item } from '../../../item.ts';
import type { Life } from '../../../models/players.ts';
import type { Course, Lived, RoundReport } from '../../../protocol/round.ts';
import { Refusal } from '../../../refusal.ts';
import { Replay } from '../../../runs/replay.ts';
import { isNotable, lastOfRounds, notableIn } from '../../../runs/run.ts';
import { summarise } from '../../../statistics.ts';
import type { Context } from '../../core/classroom.ts';
import { identify } from '../../core/participants.ts';
import type { Room } from '../../core/room.ts';
import type { Counts } from '../../timeline/segments.ts';
import type { Timeline } from '../../timeline/timeline.ts';

/** Play outside a round has no beginning, so only this many of its latest ticks are reported. */
const LONGEST_FREE = 1500;
const MOST_POINTS = 500;

type Replayed = Pick<RoundReport, 'played' | 'instinct'> & { lives: (Lived & { who: string })[] };

/** Each room's latest replay is cached, since a whole class asks for the report at once. */
const latest = new WeakMap<Room, { key: string; replayed: Promise<Replayed> }>();

/** Reports on the room's present or latest round, up to the present tick at most. */
export async function roundReport({ classroom, sender }: Context, room: Room): Promise<RoundReport> {
  const { state, timeline } = room;
  const [from, to] = spanOf(timeline);
  const key = `${state.generation} ${timeline.id} ${from} ${to} ${notableIn(timeline.run).length}`;
  const known = latest.get(room);
  const replayed = known?.key === key ? known.replayed : replay(room, from, to);
  latest.set(room, { key, replayed });
  const { lives, ...courses } = await replayed.catch((error: unknown) => {
    latest.delete(room);
    throw error;
  });
  const players: RoundReport['players'] = [];
  for (const id of new Set(lives.map(({ who }) => who))) {
    const person = state.record.removed.includes(id) ? undefined : await classroom.participants.find(id);
    players.push({
      id,
      name: person ? identify(state, person).name : null,
      lives: lives
        .filter(({ who }) => who === id)
        .map(({ who: _, gauge, ...life }) => (id === sender.participant?.id ? { ...life, gauge } : life)),
    });
  }
  return { from, to, players, ...courses };
}

function spanOf({ replay: { world }, run, tick }: Timeline): [from: number, to: number] {
  const { round, stage = 'none' } = world.players ?? {};
  if (stage === 'none') throw new Refusal('not-found', 'play.nobody');
  if (round) return [tick - round.elapsed, tick - round.elapsed + Math.min(round.elapsed, round.ticks)];
  const last = lastOfRounds(run, tick);
  const since = Math.max(tick - LONGEST_FREE, (last?.tick ?? 0) + (last?.type === 'round' ? last.ticks : 0));
  const first = run.changes.find(
    (change) => !isNotable(change) && change.tick >= since + Number(change.type === 'steer'),
  );
  return [Math.min(tick, first ? first.tick - Number(first.type === 'steer') : since), tick];
}

async function replay({ state, timeline: { history, run, model } }: Room, from: number, to: number): Promise<Replayed> {
  const played = await history.replayTo(run, from);
  const changes = run.changes.filter((change) => change.tick <= from || isNotable(change));
  const instinct = new Replay(model, { ...run, changes }, played.checkpoint());
  const stride = Math.ceil((to - from) / MOST_POINTS) || 1;
  const counts: Record<'played' | 'instinct', Counts> = { played: [], instinct: [] };
  const seen = new Map<Life, Pick<Lived, 'from' | 'gauge'>>();
  function noteTick(): void {
    const { tick, world } = played;
    counts.played.push(world.counts);
    counts.instinct.push(instinct.world.counts);
    const gauges = world.players?.gauges();
    for (const life of world.players?.lives ?? []) {
      const noted = seen.get(life) ?? { from: tick - life.ticks };
      seen.set(life, noted);
      const gauge = (tick - noted.from) % stride === 0 ? gauges?.get(life) : undefined;
      if (!gauge) continue;
      noted.gauge ??= { what: gauge.what, points: [] };
      noted.gauge.points.push(tick, gauge.value);
    }
  }
  function* replayBoth(): Generator<void> {
    for (let tick = from; tick <= to; tick++) {
      yield* played.walkTo(tick);
      yield* instinct.walkTo(tick);
      noteTick();
    }
  }
  await state.inSlices(replayBoth());
  const courseOf = (rows: Counts): Course =>
    model.species.map((_, species) => ({
      mean: summarise(rows, species, 0, to - from).mean,
      points: rows.flatMap((row, at) => (at % stride === 0 || at === to - from ? [from + at, item(row, species)] : [])),
    }));
  return {
    lives: [...seen]
      .filter(([{ ticks }, noted]) => ticks > 0 && noted.from + ticks > from)
      .map(([{ who, species, ticks, meals, born, fate }, noted]) => ({
        who,
        species,
        ticks,
        meals,
        born,
        fate,
        ...noted,
      })),
    played: courseOf(counts.played),
    instinct: courseOf(counts.instinct),
  };
}
