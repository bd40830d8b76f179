// Finds what really happened to the species whose curve a question asked the class to sketch.

import { item } from '../../../item.ts';
import { curveSpan } from '../../../lessons/question.ts';
import { valuesOf } from '../../../models/series.ts';
import type { GivenAnswer, Moment } from '../../../protocol/lesson-view.ts';
import { Refusal } from '../../../refusal.ts';
import { type Context, liveTimeline } from '../../core/classroom.ts';
import { overloadOf } from '../../core/overload.ts';
import { isFromHost } from '../../core/permissions.ts';
import type { ClassState } from '../../storage/class-state.ts';
import type { RunId } from '../../storage/records.ts';
import { listedRun } from '../../timeline/lineage.ts';
import { timeLimit } from '../../timeline/replay-limits.ts';
import type { Counts } from '../../timeline/segments.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { assignmentOfQuestion } from './assignments.ts';
import { lessonStateOf } from './lesson-state.ts';
import { askedQuestion } from './progress.ts';
import type { QuestionRecord } from './records.ts';

/**
 * Returns the species' count at each tick from a little before the question was asked on `board`, and on through the
 * sketched ticks once the answer is known. It gives nothing else away, so it is allowed during a later prediction.
 */
export async function realCurveOf(
  context: Context,
  id: number,
  board: string,
): Promise<[tick: number, count: number][]> {
  const { state } = context.classroom;
  const assignment = assignmentOfQuestion(state, id);
  const records = await state.readFolder(assignment.folder);
  const record = askedQuestion(records, assignment, id, true);
  const own = records.get(assignment.answers(context.sender.participant?.id ?? ''));
  const readable = isFromHost(context) ? [...records.all(assignment.answers('')).values()] : own ? [own] : [];
  const { moment, known } = momentOn(record, board, readable);
  const [first, last] = curveSpan(record.question, moment.tick, known);
  // The class may have moved on before the last tick. Runs are deterministic, so the remaining ticks are computed,
  // unless they are the very future that an open prediction is about.
  const run = { room: board, id: moment.run };
  const playsOn = !liveTimeline(context.classroom, run) || lessonStateOf(state, board).predicting === undefined;
  const rows = await realCounts(context, run, first, last, playsOn);
  return rows.map((counts, at) => [first + at, item(counts, moment.subject?.place ?? 0)]);
}

/** Returns a run's series from tick `first` to `last`. If `playsOn`, ticks that it has not reached are computed. */
export function realCounts(
  { classroom }: Context,
  run: RunId,
  first: number,
  last: number,
  playsOn: boolean,
): Promise<Counts> {
  const { state } = classroom;
  const open = liveTimeline(classroom, run);
  const { head, changes } = listedRun(state, run);
  const key = JSON.stringify([
    state.generation,
    run,
    first,
    last,
    playsOn,
    Math.min(last + 1, open?.head ?? head),
    changes,
  ]);
  return cachedCounts(state, key, async () =>
    countsBetween(state, open ?? (await Timeline.open(state, run, 'head')), first, last, playsOn),
  );
}

const MOST_REMEMBERED = 20;
const remembered = new WeakMap<ClassState, Map<string, Promise<Counts>>>();

/** Caches a curve's counts, since a whole class asks for the same curve at once. */
function cachedCounts(state: ClassState, key: string, workOut: () => Promise<Counts>): Promise<Counts> {
  const known = remembered.get(state) ?? new Map<string, Promise<Counts>>();
  const rows = known.get(key) ?? workOut();
  remembered.set(state, known.set(key, rows));
  for (const oldest of [...known.keys()].slice(0, -MOST_REMEMBERED)) known.delete(oldest);
  rows.catch(() => known.delete(key));
  return rows;
}

async function countsBetween(
  state: ClassState,
  timeline: Timeline,
  first: number,
  last: number,
  playsOn: boolean,
): Promise<Counts> {
  const { head } = timeline;
  const rows: Counts = [];
  for await (const batch of timeline.counts(first)) if (rows.push(...batch) > last - first) break;
  if (head < last && playsOn) {
    const { replay } = await timeline.at(head);
    function* playOn(): Generator<void> {
      while (replay.tick < last && !overloadOf(state.env.limits, replay.load)) {
        yield* replay.walkTo(replay.tick + 1);
        if (replay.tick >= first) rows.push(valuesOf(replay.model, replay.world));
      }
    }
    await state.inSlices(playOn(), timeLimit());
  }
  return rows.slice(0, last + 1 - first);
}

/**
 * Returns a question's moment on `board`, and whether its answer is known. A student at their own pace tests a
 * prediction on their own board, which only they and a host may ask about.
 */
function momentOn(
  { id, moment, state: now }: QuestionRecord,
  board: string,
  readable: Record<number, GivenAnswer>[],
): { moment: Moment; known: boolean } {
  const tested = readable.map((answers) => answers[id]?.tested).find((one) => one?.room === board);
  if (tested) return { moment: tested, known: true };
  if (moment?.room === board) return { moment, known: now === 'revealed' };
  throw new Refusal('not-found', 'refused.unknownQuestion');
}
