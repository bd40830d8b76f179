import { z } from 'zod';
import { because, natural, parse } from '../../protocol/parse.ts';
import { message } from '../../text/message.ts';
import { clearMadeBy } from './clearing.ts';
import type { Definition } from './command.ts';
import { disturb, paint, params } from './editing.ts';
import { clearPool, pool, showSnapshot } from './evidence.ts';
import { moveWork } from './handover.ts';
import { cancelStep, lessonPace, lessonStep, setLesson } from './lessons.ts';
import { deleteRoom, lock, nameRoom, newHostKey, policy, readmit, remove, rename } from './people.ts';
import { onSettle, pause, play, point, runFor, seek, speed, step, stepBack } from './playback.ts';
import { adopt, endRound, playOn, round, steer } from './playing.ts';
import { answer, ask, pick } from './questions.ts';
import { putAway, reveal } from './revealing.ts';
import { compareRun, deleteRun, linkRun, nameRun, reopenRun } from './runs.ts';
import { loadBoard, model, newBoard, preset, reset } from './starting.ts';
import {
  closeTeam,
  compareTeam,
  dropMember,
  fork,
  hideTeam,
  joinTeam,
  ownBoard,
  pauseTeams,
  recall,
  teamPolicy,
} from './teams.ts';
import { undo } from './undoing.ts';

const DEFINITIONS = {
  play,
  pause,
  step,
  stepBack,
  seek,
  runFor,
  speed,
  onSettle,
  point,
  params,
  paint,
  disturb,
  undo,
  round,
  endRound,
  adopt,
  steer,
  playOn,
  reset,
  newBoard,
  preset,
  model,
  loadBoard,
  reopenRun,
  nameRun,
  linkRun,
  deleteRun,
  compareRun,
  lock,
  nameRoom,
  rename,
  remove,
  readmit,
  clearMadeBy,
  policy,
  newHostKey,
  deleteRoom,
  ask,
  answer,
  reveal,
  pick,
  putAway,
  setLesson,
  lessonStep,
  cancelStep,
  lessonPace,
  moveWork,
  pool,
  clearPool,
  showSnapshot,
  fork,
  ownBoard,
  joinTeam,
  teamPolicy,
  dropMember,
  pauseTeams,
  recall,
  hideTeam,
  closeTeam,
  compareTeam,
};

export type CommandType = keyof typeof DEFINITIONS;

/** A command as a client sends it. */
export type Command = {
  [Type in CommandType]: { type: Type } & (keyof (typeof DEFINITIONS)[Type]['fields'] extends never
    ? unknown
    : z.output<(typeof DEFINITIONS)[Type]['schema']>);
}[CommandType];

/** Every command, by its type. */
export const COMMANDS: ReadonlyMap<string, Definition> = new Map(Object.entries<Definition>(DEFINITIONS));

const envelopeSchema = z.strictObject({
  /** The epoch of the frames that the sender was looking at. */
  epoch: natural,
  command: z.looseObject({
    type: z.string().refine((type) => COMMANDS.has(type), because(message('mistake.unknownCommand'))),
  }),
});

export interface Request {
  definition: Definition;
  fields: Record<string, unknown>;
  /** Undefined from a route that does not say what it was looking at. */
  epoch: number | undefined;
}

/** Checks what a socket sent. */
export function readEnvelope(envelope: unknown): Request {
  const { epoch, command } = parse(envelopeSchema, envelope, message('input.command'));
  return readCommand(command as Command, epoch);
}

export function readCommand({ type, ...given }: Command, epoch?: number): Request {
  const definition: Definition = DEFINITIONS[type];
  return { definition, epoch, fields: parse(definition.schema, given, message('input.command')) };
}
