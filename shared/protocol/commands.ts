import { z } from 'zod';
import { FASTEST, LONGEST_NAME, LONGEST_RUN_NAME, MOST_SQUARES_PAINTED, SLOWEST } from './constants.ts';
import { natural, paramsSchema, word } from './parse.ts';

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

/** One line of text. Control characters and those that reverse the text around them are refused. */
const text = (longest: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(longest, `use ${longest} characters at most`)
    .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]*$/u, 'use plain text on one line');

const runId = z.int32().nonnegative();
const speedRange = `the speed goes from one tick a minute to ${FASTEST} a second`;

/** These move or change the run. */
const steering = [
  command('play', {}),
  command('pause', {}),
  command('step', { from: natural }),
  command('stepBack', {}),
  command('seek', { tick: natural }),
  command('runFor', { ticks: z.int().positive(), fast: z.boolean().optional() }),
  command('speed', { ticksPerSecond: z.number().min(SLOWEST, speedRange).max(FASTEST, speedRange) }),
  command('onSettle', { choice: z.enum(['pause', 'continue', 'restart']) }),
  command('params', { values: paramsSchema.refine((values) => Object.keys(values).length > 0, 'name a parameter') }),
  command('paint', { squares: z.array(natural).min(1).max(MOST_SQUARES_PAINTED), species: word.nullable() }),
  command('reset', {}),
  command('newBoard', { seed: natural.optional() }),
  command('preset', { preset: word }),
  command('model', { model: word }),
  command('point', { square: natural, ask: z.boolean().optional() }),
  command('lock', { locked: z.boolean() }),
  command('reopenRun', { run: runId }),
  command('nameRun', { run: runId, name: text(LONGEST_RUN_NAME) }),
  command('linkRun', { run: runId }),
  command('deleteRun', { run: runId }),
  command('compareRun', { run: runId.nullable() }),
] as const;

/** These concern the class as a whole: its people and its teams. */
const governing = [
  command('rename', { name: text(LONGEST_NAME), participant: word.optional() }),
  command('remove', { participant: word }),
  command('readmit', {}),
  command('policy', {
    closed: z.boolean().optional(),
    generatedNames: z.boolean().optional(),
    teamsWhileLocked: z.boolean().optional(),
    teamsLocked: z.boolean().optional(),
  }),
  command('newHostKey', {}),
  command('deleteRoom', {}),
  command('fork', {}),
  command('pauseTeams', {}),
  command('recall', {}),
  command('hideTeam', { team: word, hidden: z.boolean() }),
  command('closeTeam', { team: word }),
  command('compareTeam', { team: word }),
] as const;

export const envelopeSchema = z.strictObject({
  /** The epoch of the frames that the sender was looking at. */
  epoch: natural,
  command: z.discriminatedUnion('type', [...steering, ...governing], 'there is no such command'),
});

export type RoomCommand = z.infer<(typeof steering)[number]>;
export type ClassCommand = z.infer<(typeof governing)[number]>;
export type Command = RoomCommand | ClassCommand;
export type Envelope = z.infer<typeof envelopeSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

const CLASS_COMMANDS = new Set<string>(governing.map((schema) => schema.shape.type.value));

export function isClassCommand(candidate: Command): candidate is ClassCommand {
  return CLASS_COMMANDS.has(candidate.type);
}

export const secretSchema = z.string().regex(/^[\w-]{16,128}$/, 'expected 16 to 128 letters, digits, - or _');

export const handshakeSchema = z.object({
  protocol: z.int(),
  token: secretSchema,
  hostKey: z.string().max(128).optional(),
  build: word.optional(),
});

export type Handshake = z.infer<typeof handshakeSchema>;

export const newRoomSchema = z.strictObject({
  model: word,
  preset: word.optional(),
  seed: z.number().optional(),
  params: paramsSchema.optional(),
  grid: z.string().optional(),
});
