// The shape of every record that a class file may hold. The engine trusts what is stored, so nothing else is let in.

import { z } from 'zod';
import type { ExhibitsRecord } from '../../shared/engine/features/evidence/records.ts';
import type {
  AssignmentCounters,
  AssignmentRecord,
  MarkRecord,
  ProgressRecord,
  QuestionRecord,
} from '../../shared/engine/features/lessons/records.ts';
import type {
  ClassRecord,
  FeedRecord,
  OverlayRecord,
  RoomRecord,
  RunRecord,
  StudentRecord,
} from '../../shared/engine/storage/records.ts';
import { LONGEST_COMMENT } from '../../shared/lessons/marking.ts';
import { questionSchema } from '../../shared/lessons/read-question.ts';
import { FEED_LENGTH } from '../../shared/protocol/constants.ts';
import { type GivenAnswer, PACES } from '../../shared/protocol/lesson-view.ts';
import { listOf, natural, naturals, paramsSchema, ticksPerSecond, word } from '../../shared/protocol/parse.ts';
import { snapshotSchema } from '../../shared/protocol/read-snapshot.ts';
import { inWords, type Message } from '../../shared/text/message.ts';

const { looseObject: object } = z;
const flag = z.literal(true).optional();
const id = z.string().regex(/^[\w-]{1,64}$/);
const ids = listOf(id, 5000);
const name = z.string().max(200).nullable();
const time = z.number();
const numbers = listOf(z.number(), 1000);

const message = z.custom<Message>((value) => {
  try {
    return typeof (value as Message).key === 'string' && inWords(value as Message).length < 10_000;
  } catch {
    return false;
  }
});

const person = object({ id, alias: word, name, namesake: natural.optional(), colour: z.string().regex(/^#\w{6}$/) });
const runId = object({ room: id, id: natural });
const byNumber = <T>(schema: z.ZodType<T>): z.ZodType<Record<string, T>> => z.record(z.string().regex(/^\d+$/), schema);

const classRecord = object({
  name,
  closed: z.boolean(),
  generatedNames: z.boolean(),
  teamsWhileLocked: z.boolean(),
  teamsLocked: z.boolean(),
  teams: listOf(
    object({ code: id, hidden: z.boolean(), members: ids, closed: z.boolean(), startedBy: id.optional() }),
    1000,
  ),
  lastTeam: natural,
  removed: ids,
  recalls: natural,
  renames: natural.optional(),
}) satisfies z.ZodType<ClassRecord>;

const student = object({
  returned: object({ assignment: natural, at: time }).optional(),
  participant: person,
  code: id,
  devices: listOf(id, 100),
  schoolId: word.optional(),
  lastVisit: time.optional(),
}) satisfies z.ZodType<StudentRecord>;

const room = object({
  owner: id.optional(),
  catchUp: natural.optional(),
  fork: object({
    model: word,
    board: z.string(),
    data: z.string(),
    params: paramsSchema,
    startingPaint: natural,
    origin: runId.extend({ changes: natural }).optional(),
  }).optional(),
  step: object({ lesson: natural, index: natural }).optional(),
  controls: object({
    playing: z.boolean(),
    speed: ticksPerSecond,
    goal: object({ tick: natural, fast: z.boolean() }).nullable(),
    onSettle: z.enum(['pause', 'continue', 'restart']),
    pending: paramsSchema,
    locked: z.boolean(),
  }),
  driver: object({ id, forLesson: flag }).optional(),
  adjustments: z.record(word, object({ chosen: z.number().or(word), adjusted: z.number().or(word) })).optional(),
  run: natural,
  lastRun: natural,
  settings: z.record(word, paramsSchema),
  data: z.record(word, object({})).optional(),
}) satisfies z.ZodType<RoomRecord>;

const run = runId.extend({
  model: word,
  seed: natural,
  how: message,
  startedAt: time,
  usedAt: time,
  given: z.boolean(),
  people: listOf(id, 2),
  name,
  linked: z.boolean(),
  linkToken: id.optional(),
  spent: z.record(id, z.number()).optional(),
  deleted: z.boolean(),
  parent: runId.extend({ tick: natural, changes: natural }).nullable(),
  head: natural,
  tick: natural,
  changes: natural,
  ending: object({ settled: z.boolean(), message, tick: natural }).nullable(),
}) satisfies z.ZodType<RunRecord>;

const feedEntry = object({
  id: natural,
  by: person.nullable(),
  about: person.optional(),
  message,
  at: time,
  goalFrom: natural.optional(),
}) satisfies z.ZodType<FeedRecord>;

const overlay = object({
  label: message,
  model: word,
  source: runId.optional(),
  chart: object({
    head: natural,
    latest: numbers,
    span: natural,
    low: listOf(numbers, 100),
    high: listOf(numbers, 100),
    turns: listOf(object({ tick: natural, species: natural, alive: z.boolean() })),
  }),
}) satisfies z.ZodType<OverlayRecord>;

const exhibits = object({
  pool: natural,
  snapshot: natural,
  last: natural,
  series: listOf(id, 1000),
}) satisfies z.ZodType<ExhibitsRecord>;

const pool = object({
  model: word,
  params: paramsSchema,
  axes: object({ key: word, measure: object({ species: word }) }),
  runs: listOf(z.tuple([z.number(), natural, z.number().nullable()])),
  batches: listOf(object({ by: id, runs: natural })).optional(),
});

const counters = object({
  latest: natural,
  lastQuestion: natural,
  lastEdition: natural,
}) satisfies z.ZodType<AssignmentCounters>;

const assignment = object({
  id: natural,
  title: name,
  lessonId: z.string().max(200).optional(),
  startedAt: time,
  firstQuestion: natural,
  openFor: ids,
  tally: z.strictObject({ answered: natural, toMark: natural }).optional(),
}) satisfies z.ZodType<AssignmentRecord>;

const progress = object({
  lesson: natural,
  edition: natural,
  pace: z.enum(PACES),
  ownFrom: natural,
  questions: listOf(naturals(100), 100),
}) satisfies z.ZodType<ProgressRecord>;

const moment = object({
  room: id,
  run: natural,
  tick: natural,
  size: natural.max(1000),
  subject: object({ place: natural, plural: z.string().max(200), colour: word }).optional(),
});

const question = object({
  id: natural,
  question: questionSchema,
  state: z.enum(['open', 'revealed', 'closed']),
  moment: moment.nullable(),
  step: z.string().max(200).optional(),
  asked: z.boolean(),
  picked: ids,
  hides: natural.optional(),
  leftOut: ids.optional(),
}) satisfies z.ZodType<QuestionRecord>;

const value = z.union([z.number(), z.string().max(20_000), numbers]);

const answer = object({
  value,
  at: time,
  attachment: id.optional(),
  tested: moment.optional(),
  others: listOf(value, 100).optional(),
  checked: z.enum(['right', 'try-again', 'wrong']).optional(),
  handedIn: z.string().max(100).optional(),
}) satisfies z.ZodType<GivenAnswer>;

const marking = object({
  expected: z.number().optional(),
  points: z.number().min(0).optional(),
  comment: z.string().max(LONGEST_COMMENT).optional(),
  run: runId.optional(),
}) satisfies z.ZodType<MarkRecord>;

/** The schema of the records whose keys match each pattern, in which `*` stands for one part of the key. */
const SCHEMAS: Record<string, z.ZodType> = {
  'state/layout': natural,
  'state/class': classRecord,
  'state/folders': listOf(z.string().regex(/^(assignment|drafts)\/\d+\/$/), 2000),
  'state/hosts': listOf(id, 100),
  'state/retired': listOf(id, 100_000),
  'state/student/*': student,
  'state/room/*': room,
  'state/feed/*': listOf(feedEntry, FEED_LENGTH),
  'state/overlay/*': overlay,
  'state/run/*/*': run,
  'state/exhibits': exhibits,
  'state/snapshot': snapshotSchema,
  'state/pool/*': pool,
  'state/assignments': counters,
  'state/assignment/*': assignment,
  'assignment/*/progress': progress,
  'assignment/*/shown': naturals(1000),
  'assignment/*/question/*': question,
  'assignment/*/answers/*': byNumber(answer),
  'assignment/*/marks/*': byNumber(marking),
  'assignment/*/shared/*': byNumber(z.literal(true)),
  'assignment/*/present/*': z.literal(true),
  'assignment/*/step/*': natural,
  'drafts/*/*': byNumber(value),
  'attendance/*': listOf(time, 5000),
  'participant/*': person,
  'attachment/*': snapshotSchema,
  'link/*': runId,
};

const PATTERNS = Object.entries(SCHEMAS).map(
  ([pattern, schema]) => [new RegExp(`^${pattern.replaceAll('*', '[^/]+')}$`), schema] as const,
);

/** Returns whether a record may be stored under a key. Lessons, starts and changes are checked by their own readers. */
export function isWellFormed(key: string, record: unknown): boolean {
  return PATTERNS.find(([pattern]) => pattern.test(key))?.[1].safeParse(record).success ?? false;
}
