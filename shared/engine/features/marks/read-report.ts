// Checks a homework report, and fits its answers to the class's own copy of the lesson.

import { z } from 'zod';
import { item } from '../../../item.ts';
import { carryOver, type Identified, matchQuestions } from '../../../lessons/identity.ts';
import {
  type Lesson,
  LONGEST_TITLE,
  MOST_QUESTIONS_IN_A_STEP,
  MOST_STEPS,
  worldStepOf,
} from '../../../lessons/lesson.ts';
import { measured } from '../../../lessons/marking.ts';
import { isPrediction, kindOf } from '../../../lessons/question.ts';
import type { AnswerValue, Measurement } from '../../../lessons/question-kinds/kind.ts';
import { identity, questionSchema, readAnswer } from '../../../lessons/read-question.ts';
import { checksumOf, REPORT_FORMAT, type Report, type ReportedAnswer } from '../../../lessons/report.ts';
import { MAX_ROOM_SIZE, numberValue } from '../../../models/parameters.ts';
import { valuesOf, withGaps } from '../../../models/series.ts';
import { loadAtStart } from '../../../models/workload.ts';
import type { Moment } from '../../../protocol/lesson-view.ts';
import { filledLine, listOf } from '../../../protocol/parse.ts';
import { snapshotSchema } from '../../../protocol/read-snapshot.ts';
import { LONGEST_STUDENT_NAME } from '../../../protocol/students.ts';
import { Refusal } from '../../../refusal.ts';
import { fromRunFile } from '../../../runs/file.ts';
import { type Opening, readOpening } from '../../../runs/opening.ts';
import { Replay, START } from '../../../runs/replay.ts';
import { checkLoad } from '../../core/overload.ts';
import type { ClassState } from '../../storage/class-state.ts';
import type { Records } from '../../storage/records.ts';
import { timeLimit } from '../../timeline/replay-limits.ts';
import { lessonQuestionsIn, momentOf } from '../lessons/progress.ts';
import type { AssignmentKeys, QuestionRecord } from '../lessons/records.ts';

const DAMAGED = new Refusal('bad-request', 'report.damaged');

const fileSchema = z.object({
  format: z.literal(REPORT_FORMAT),
  version: z.int(),
  checksum: z.number(),
  report: z.unknown(),
});

const reportSchema = z.object({
  lessonId: identity,
  title: filledLine(LONGEST_TITLE),
  name: filledLine(LONGEST_STUDENT_NAME + 10),
  author: identity,
  savedAt: z.int().min(0).max(8e15),
  answers: listOf(
    z.object({
      identity,
      question: questionSchema,
      value: z.union([z.number(), z.string(), z.array(z.number())]),
      checked: z.enum(['right', 'try-again', 'wrong']).optional(),
      snapshot: snapshotSchema.optional(),
      run: z.looseObject({}).optional(),
    }),
    MOST_STEPS * MOST_QUESTIONS_IN_A_STEP,
  ),
}) satisfies z.ZodType<Report>;

export function readReport(given: unknown): Report {
  const file = fileSchema.safeParse(given).data;
  if (!file) throw new Refusal('bad-request', 'report.notOne');
  if (file.version > 1) throw new Refusal('outdated', 'report.newer');
  const report = reportSchema.safeParse(file.report).data;
  if (!report || file.checksum !== checksumOf(file.report)) throw DAMAGED;
  return report;
}

export interface FittedAnswer extends Pick<ReportedAnswer, 'checked' | 'snapshot'> {
  record: QuestionRecord;
  value: AnswerValue;
  /** The board that the question's step opens on, for a question that the class never reached. */
  moment: Moment;
  expected?: number;
}

/** Returns the answers that fit a question of the assignment. Keys that are measurements are worked out from the report's runs. */
export async function fitAnswers(
  state: ClassState,
  records: Records,
  assignment: AssignmentKeys,
  { answers }: Report,
): Promise<FittedAnswer[]> {
  const lesson = records.get(assignment.lesson) as Lesson;
  const ids = records.get(assignment.progress)?.questions ?? [];
  const questions: (QuestionRecord & Identified)[] = lessonQuestionsIn(records, assignment);
  const checkTime = timeLimit();
  const fitted: FittedAnswer[] = [];
  for (const [place, answer] of matchQuestions(answers, questions).entries()) {
    const record = item(questions, place);
    const { question } = record;
    const carried = answer && carryOver(answer.question, question, answer.value);
    if (!answer || carried === undefined) continue;
    await state.turn();
    const step = ids.findIndex((ofStep) => ofStep.includes(record.id));
    const opening = readOpening(state.env.models, lesson.steps[worldStepOf(lesson, step)]?.world ?? {});
    const size = numberValue(opening.run.params, 'size');
    const moment =
      record.moment ??
      momentOf(question, { room: state.code, run: 0, tick: opening.ticks, size, model: opening.model });
    const value = readAnswer(question, carried, { size: moment.size, decimals: moment.subject?.decimals ?? 0 });
    const measurement = isPrediction(question) ? undefined : kindOf(question).measurement?.(question);
    const expected =
      measurement && answer.run && (await measureFile(state, answer.run, opening, measurement, checkTime));
    // A snapshot's link leads to a run on the student's own device.
    fitted.push({
      record,
      value,
      moment,
      expected,
      checked: answer.checked,
      snapshot: answer.snapshot && { ...answer.snapshot, link: undefined },
    });
  }
  return fitted;
}

/** Replays a run file to measure it. It gives undefined if the run is too short, or is not of the step's kind of world. */
async function measureFile(
  state: ClassState,
  file: object,
  opening: Opening,
  measurement: Measurement,
  checkTime: (ms: number) => void,
): Promise<number | undefined> {
  const { model, run, ticks } = fromRunFile(state.env.models, file, MAX_ROOM_SIZE);
  const place = model.series.findIndex(({ id }) => id === measurement.series);
  if (place < 0 || ticks < measurement.to || model.id !== opening.model.id) return undefined;
  checkLoad(state.env.limits, loadAtStart(model, run.params));
  const values: number[] = [];
  function* replayAll(): Generator<void> {
    const replay = new Replay(model, run, START);
    for (let tick = 0; tick <= measurement.to; tick++) {
      yield* replay.walkTo(tick);
      checkLoad(state.env.limits, replay.load);
      const value = withGaps(model, valuesOf(model, replay.world))[place];
      if (tick >= measurement.from && typeof value === 'number') values.push(value);
    }
  }
  await state.inSlices(replayAll(), checkTime);
  return values.length > 0 ? measured(measurement, values) : undefined;
}
