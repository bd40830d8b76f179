import { z } from 'zod';
import { because, natural, parse } from '../../protocol/parse.ts';
import { message } from '../../text/message.ts';
import type { Definition, Request } from '../core/command.ts';
import { disturb, paint, params } from './editing/commands.ts';
import { clearPool, pool, showSnapshot } from './evidence/commands.ts';
import { answer } from './lessons/answer-command.ts';
import { catchUpBoard, openAssignment, ownBoard } from './lessons/own-board-commands.ts';
import { ask, pick } from './lessons/question-commands.ts';
import { putAway, reveal } from './lessons/reveal-commands.ts';
import { cancelStep, lessonPace, lessonStep, setLesson } from './lessons/step-commands.ts';
import { mark, questionPoints, returnWork } from './marks/commands.ts';
import { loadBoard, model, newBoard, preset, reset } from './new-runs/commands.ts';
import { clearMadeBy } from './people/clear-made-by.ts';
import { deleteRoom, lock, nameRoom, newHostKey, policy, readmit, remove, rename } from './people/commands.ts';
import { onSettle, pause, play, point, runFor, seek, speed, step, stepBack } from './playback/commands.ts';
import { project } from './projector/commands.ts';
import { adopt, endRound, playOn, round, steer } from './rounds/commands.ts';
import { hunt } from './rounds/hunt.ts';
import { compareRun, deleteRun, linkRun, nameRun, reopenRun } from './runs/commands.ts';
import { eraseStudent, moveWork, replaceStudentCode, roster } from './students/commands.ts';
import { allowSignIn, declineSignIn, signIn } from './students/sign-in.ts';
import {
  closeTeam,
  compareTeam,
  dropMember,
  fork,
  hideTeam,
  joinTeam,
  pauseTeams,
  recall,
  teamPolicy,
} from './teams/commands.ts';
import { dealTeams, moveMember } from './teams/placing.ts';
import { undo } from './undo/commands.ts';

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
  hunt,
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
  mark,
  questionPoints,
  returnWork,
  setLesson,
  lessonStep,
  cancelStep,
  lessonPace,
  openAssignment,
  catchUpBoard,
  roster,
  signIn,
  allowSignIn,
  declineSignIn,
  replaceStudentCode,
  moveWork,
  eraseStudent,
  pool,
  clearPool,
  showSnapshot,
  project,
  fork,
  dealTeams,
  moveMember,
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

/** Validates a command that a socket sent. */
export function readEnvelope(envelope: unknown): Request {
  const { epoch, command } = parse(envelopeSchema, envelope, message('input.command'));
  return readCommand(command as Command, epoch);
}

export function readCommand({ type, ...given }: Command, epoch?: number): Request {
  const definition: Definition = DEFINITIONS[type];
  return { definition, epoch, fields: parse(definition.schema, given, message('input.command')) };
}
