// Works out the key of a question that is a measurement, from the run that one student was looking at.

import { worldStepOf } from '../../../lessons/lesson.ts';
import { measured } from '../../../lessons/marking.ts';
import { isPrediction, kindOf } from '../../../lessons/question.ts';
import type { Measurement } from '../../../lessons/question-kinds/kind.ts';
import { modelOf } from '../../../models/lookup.ts';
import { withGaps } from '../../../models/series.ts';
import { Refusal } from '../../../refusal.ts';
import { type Context, liveTimeline } from '../../core/classroom.ts';
import { ownBoards } from '../../core/membership.ts';
import { keys, type RunId } from '../../storage/records.ts';
import { listedRun, readStart } from '../../timeline/lineage.ts';
import { assignmentOfQuestion } from '../lessons/assignments.ts';
import { lessonStateOf } from '../lessons/lesson-state.ts';
import { realCounts } from '../lessons/real-curve.ts';
import type { AssignmentKeys, MarkRecord, QuestionRecord } from '../lessons/records.ts';

export type MeasuredKey = Required<Pick<MarkRecord, 'expected' | 'run'>>;

interface FoundRun {
  run: RunId;
  /** Whether its board is still on the question's step, and so can be played on. */
  isOnStep: boolean;
}

/** Starts measuring the key for the sender's answer, if the question has such a key and a run can be found for it. */
export function measureKey(context: Context, id: number): Promise<MeasuredKey | undefined> | undefined {
  const { state } = context.classroom;
  const assignment = assignmentOfQuestion(state, id);
  const record = state.get(assignment.question(id));
  if (!record || !(record.asked || record.reached) || isPrediction(record.question)) return undefined;
  const measurement = kindOf(record.question).measurement?.(record.question);
  const found = measurement && runOfSender(context, assignment, record);
  return found && state.get(keys.run(found.run))?.deleted === false
    ? measureOn(context, found, measurement)
    : undefined;
}

/** A student's board counts while it is on the question's step. After that, it is the run that they first answered about. */
function runOfSender(
  { classroom: { state }, code, sender }: Context,
  assignment: AssignmentKeys,
  { id, moment }: QuestionRecord,
): FoundRun | undefined {
  const student = sender.participant?.id ?? '';
  const lesson = state.get(assignment.lesson);
  const index = state.get(assignment.progress)?.questions.findIndex((ids) => ids.includes(id)) ?? -1;
  const step = lesson?.steps[index];
  const hasOwnSeed = step && lesson?.steps[worldStepOf(lesson, index)]?.ownSeed;
  const isAbout = (room: string): boolean => {
    const { assignment: taught, place, owner } = lessonStateOf(state, room);
    if (taught.id !== assignment.id || (hasOwnSeed && !owner)) return false;
    return !step || (place?.index === index && !place.behind);
  };
  const room = [code, ...ownBoards(state, student).map(([board]) => board)].find(
    (one) => state.hasRoom(one) && isAbout(one),
  );
  if (room) return { run: { room, id: state.room(room).run }, isOnStep: true };
  const wasTogether = moment?.room === state.code && (step?.work ?? 'together') === 'together';
  const run = state.get(assignment.marks(student))?.[id]?.run ?? (wasTogether && { room: moment.room, id: moment.run });
  return run ? { run, isOnStep: false } : undefined;
}

async function measureOn(
  context: Context,
  { run, isOnStep }: FoundRun,
  measurement: Measurement,
): Promise<MeasuredKey | undefined> {
  const { state } = context.classroom;
  const { from, to } = measurement;
  const live = liveTimeline(context.classroom, run);
  const record = listedRun(state, run);
  const model = live?.model ?? modelOf(state.env.models, await readStart(state, record));
  const place = model.series.findIndex(({ id }) => id === measurement.series);
  if (place < 0) return undefined;
  const { head } = live ?? record;
  if (head < to) {
    if (isOnStep) throw new Refusal('locked', 'refused.notMeasurableYet', { head });
    return undefined;
  }
  const rows = await realCounts(context, run, from, to, false);
  const values = rows.flatMap((row) => withGaps(model, row)[place] ?? []);
  return values.length > 0 ? { run, expected: measured(measurement, values) } : undefined;
}
