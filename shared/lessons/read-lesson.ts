// Checks a lesson file. A refusal names the step that has the mistake.

import { z } from 'zod';
import { checkFormat } from '../grids/formats.ts';
import type { Model } from '../models/model.ts';
import { numberValue } from '../models/parameters.ts';
import { because, filledLine, listOf, paragraph, parse, ticksPerSecond } from '../protocol/parse.ts';
import { Refusal } from '../refusal.ts';
import { checkRound } from '../runs/edits.ts';
import { roundFields } from '../runs/file.ts';
import { type Opening, readOpening } from '../runs/opening.ts';
import { message } from '../text/message.ts';
import { unknownName } from '../text/phrases.ts';
import { quoted } from '../text/wording.ts';
import { CONTROL_GROUPS, singleControlsOf } from './controls.ts';
import {
  LESSON_FORMAT,
  type Lesson,
  LONGEST_PICTURE,
  LONGEST_TEXT,
  LONGEST_TITLE,
  MOST_QUESTIONS_IN_A_STEP,
  MOST_STEPS,
  picturesIn,
  type Step,
  WAYS_OF_WORKING,
} from './lesson.ts';
import { isPrediction, LONGEST_PROMPT } from './question.ts';
import { fitQuestion, identity, questionSchema } from './read-question.ts';
import { checkTools, toolFields } from './read-tools.ts';

const NEWEST_VERSION = 2;
const MOST_LISTED = 40;

const notes = z.string().trim().max(LONGEST_TEXT).optional();

const headerSchema = z.object({ format: z.literal(LESSON_FORMAT), version: z.int().positive() });

const pictureSchema = z
  .string()
  .max(LONGEST_PICTURE)
  .refine((url) => /^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/.test(url), because(message('mistake.notPicture')));

const lessonSchema = z.strictObject({
  format: z.literal(LESSON_FORMAT),
  version: z.literal([1, 2]),
  id: identity.optional(),
  title: filledLine(LONGEST_TITLE),
  question: z.string().trim().max(LONGEST_PROMPT).optional(),
  notes,
  wrongIdeas: listOf(paragraph(LONGEST_PROMPT), MOST_LISTED).optional(),
  standards: listOf(filledLine(LONGEST_PROMPT), MOST_LISTED).optional(),
  ages: z.tuple([z.int().min(3).max(99), z.int().min(3).max(99)]).optional(),
  pictures: z.record(z.string().regex(/^[\w-]{1,40}$/), pictureSchema).optional(),
  steps: listOf(z.unknown(), MOST_STEPS).refine(({ length }) => length > 0, because(message('mistake.empty'))),
});

const stepSchema = z.strictObject({
  title: filledLine(LONGEST_TITLE),
  instruction: paragraph(LONGEST_TEXT),
  notes,
  minutes: z.int().min(1).max(600).optional(),
  world: z.looseObject({}).optional(),
  ownSeed: z.boolean().optional(),
  speed: ticksPerSecond.optional(),
  controls: listOf(z.string().max(100), MOST_LISTED).optional(),
  round: z.strictObject(roundFields).optional(),
  ...toolFields,
  work: z.enum(WAYS_OF_WORKING).default('together'),
  questions: listOf(z.unknown(), MOST_QUESTIONS_IN_A_STEP).default([]),
});

/** The lessons that this module has already checked and returned, which need no second check. */
const checked = new WeakSet<object>();

const isChecked = (file: unknown): file is Lesson => typeof file === 'object' && file !== null && checked.has(file);

export function readLesson(models: readonly Model[], file: unknown): Lesson {
  if (isChecked(file)) return file;
  const reading = readStepByStep(models, file);
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value;
  }
}

/** Works like `readLesson`, but awaits `turn` after each step, since thirty large worlds would hold up other rooms. */
export async function readLessonInTurns(
  models: readonly Model[],
  file: unknown,
  turn: () => Promise<void>,
): Promise<Lesson> {
  const reading = readStepByStep(models, file);
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value;
    await turn();
  }
}

function* readStepByStep(models: readonly Model[], file: unknown): Generator<void, Lesson> {
  const what = message('input.lesson');
  checkFormat(file, LESSON_FORMAT, 'bad-lesson');
  const { version } = parse(headerSchema, file, what, 'bad-lesson');
  if (version > NEWEST_VERSION) throw new Refusal('bad-lesson', 'lesson.newer', { version });
  const outline = parse(lessonSchema, file, what, 'bad-lesson');
  let opening: Opening | undefined;
  const ids = new Set<string | undefined>();
  const readStep = (given: unknown): Step => {
    const step = parse(stepSchema, given, message('input.step'));
    if (step.world) opening = readOpening(models, step.world);
    if (!opening) throw new Refusal('bad-lesson', 'lesson.noWorld');
    if (outline.version > 1) checkPictures(step.instruction, outline.pictures);
    const fitted = fitStep(step, opening);
    for (const { id } of fitted.questions) {
      if (id !== undefined && ids.has(id)) throw new Refusal('bad-lesson', 'lesson.sameId', { id: quoted(id) });
      ids.add(id);
    }
    return fitted;
  };
  const steps: Step[] = [];
  for (const [place, given] of outline.steps.entries()) {
    steps.push(namingStepInRefusals(place, given, () => readStep(given)));
    yield;
  }
  const lesson = { ...outline, steps };
  checked.add(lesson);
  return lesson;
}

function fitStep(step: z.output<typeof stepSchema>, { model, run }: Opening): Step {
  const known = [...CONTROL_GROUPS, ...singleControlsOf(model)];
  const unknown = step.controls?.find((control) => !known.includes(control));
  if (unknown !== undefined) throw new Refusal('bad-lesson', 'unknown.control', unknownName(unknown, known));
  const questions = step.questions.map((given, place) =>
    fitQuestion(
      parse(questionSchema, given, message('input.question', { number: place + 1 })),
      model,
      numberValue(run.params, 'size'),
    ),
  );
  if (step.work !== 'together' && questions.some(isPrediction)) throw new Refusal('bad-lesson', 'lesson.predictsApart');
  if (questions.filter(isPrediction).length > 1) throw new Refusal('bad-lesson', 'lesson.twoPredictions');
  if (step.ownSeed && (!step.world || step.work !== 'alone'))
    throw new Refusal('bad-lesson', 'lesson.ownSeedNeedsOwnBoard');
  checkTools(step, model, run.params);
  if (step.round) checkRound(model, step.round);
  if (step.round && questions.some(isPrediction)) throw new Refusal('bad-lesson', 'lesson.roundPredicts');
  return { ...step, questions };
}

function checkPictures(instruction: string, pictures: Lesson['pictures'] = {}): void {
  for (const { name, alt } of picturesIn(instruction)) {
    if (!Object.keys(pictures).includes(name)) throw new Refusal('bad-lesson', 'lesson.unknownPicture', { name });
    if (!alt.trim()) throw new Refusal('bad-lesson', 'lesson.pictureNeedsText');
  }
}

function namingStepInRefusals(place: number, given: unknown, read: () => Step): Step {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const title = (given as { title?: unknown } | null)?.title;
    const where = { number: place + 1, mistake: error.reason };
    if (typeof title !== 'string' || !title.trim()) throw new Refusal('bad-lesson', 'lesson.inStep', where);
    throw new Refusal('bad-lesson', 'lesson.inTitledStep', { ...where, title: quoted(title) });
  }
}
