import { lastIndexWhere } from '../item.ts';
import type { RealData } from '../real-data/real-data.ts';
import type { Measure } from '../runs/experiment.ts';
import type { RoundPlan } from '../runs/run.ts';
import type { Question } from './question.ts';

export const LESSON_FORMAT = 'wildlife-lesson';
export const LONGEST_TITLE = 80;
export const LONGEST_TEXT = 3000;
export const LONGEST_PICTURE = 150_000;
export const MOST_STEPS = 30;
export const MOST_QUESTIONS_IN_A_STEP = 6;

export const WAYS_OF_WORKING = ['together', 'teams', 'alone'] as const;
export type WayOfWorking = (typeof WAYS_OF_WORKING)[number];

/** The tools that a step can open on students' screens. */
export const STEP_TOOLS = ['graph', 'experiment', 'luck', 'web', 'why', 'genes', 'energy', 'rules'] as const;

export const GRAPH_SCALES = ['shared', 'separate', 'log'] as const;

export interface GraphSetUp {
  /** The ids of the series to show. Without a list, all are shown. */
  series?: string[];
  scale?: (typeof GRAPH_SCALES)[number];
  /** One span of ticks to measure, or two to compare. */
  spans?: [from: number, to: number][];
}

/** The setting that an experiment varies, and what it measures. Whatever is left out has its usual value. */
export interface ExperimentSetUp {
  key: string;
  from?: number;
  to?: number;
  steps?: number;
  repeats?: number;
  ticks?: number;
  measure?: Measure;
}

export interface Step {
  title: string;
  instruction: string;
  /** `notes` and `minutes` are for the teacher, and are sent to no student. */
  notes?: string;
  minutes?: number;
  /** A model with its start options, an ecosystem file or a run file. If absent, the last step's board carries on. */
  world?: object;
  /** If set, each student's own board starts from the step's world with a different seed. */
  ownSeed?: boolean;
  /** The playback speed, in ticks a second. */
  speed?: number;
  /** The controls that students may use. Without a list, they may use all of them. */
  controls?: string[];
  /** A round that the step opens, in which students play the animals. */
  round?: RoundPlan;
  /** The tool that is open when students reach the step. Without one, they see the board. */
  tool?: (typeof STEP_TOOLS)[number];
  /** How these two tools are set up in this step, whenever they are opened. */
  graph?: GraphSetUp;
  experiment?: ExperimentSetUp;
  /** Real data, which the graph shows beside the run. */
  data?: RealData;
  work: WayOfWorking;
  questions: Question[];
}

export interface Lesson {
  format: typeof LESSON_FORMAT;
  /** In version 2 the instructions are Markdown. In version 1 they are plain text. */
  version: 1 | 2;
  /** The lesson's identity, which stays the same when it is edited. */
  id?: string;
  title: string;
  /** The driving question. */
  question?: string;
  notes?: string;
  wrongIdeas?: string[];
  standards?: string[];
  /** The ages that it suits, from the youngest to the oldest. */
  ages?: [number, number];
  /** Pictures as data URLs, by name. An instruction shows one with `![what it shows](picture:name)`. */
  pictures?: Record<string, string>;
  steps: Step[];
}

/** Returns the index of the latest step, up to and including `step`, that sets a world. */
export function worldStepOf({ steps }: Pick<Lesson, 'steps'>, step: number): number {
  return lastIndexWhere(steps.slice(0, step + 1), ({ world }) => world !== undefined);
}

/** Lists the pictures that an instruction shows, with the text that stands for each. */
export function picturesIn(instruction: string): { name: string; alt: string }[] {
  return [...instruction.matchAll(/!\[([^\]]*)\]\(picture:([\w-]+)\)/g)].map(([, alt = '', name = '']) => ({
    alt,
    name,
  }));
}
