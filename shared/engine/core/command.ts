import { z } from 'zod';
import type { Refusal } from '../../refusal.ts';
import type { Availability } from './availability.ts';
import type { Context, RoomContext } from './classroom.ts';
import type { ClassOutcome, Outcome } from './outcome.ts';

/**
 * Returns the reason that a sender may not use a command just now, or undefined if they may. Its answers are shared
 * among senders with the same role, so it may depend only on the facts about a sender that `roleOf` lists.
 */
export type Permission = (context: Context) => Refusal | undefined;

type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

interface Parts<Shape extends z.ZodRawShape, Scope, Decision> {
  fields: Shape;
  may: Permission;
  availability: Availability;
  /** Set on a command that frees space, so that it is carried out even while the disk is full. */
  freesSpace?: true;
  decide(scope: Scope, fields: Fields<Shape>): Decision | Promise<Decision>;
}

interface ClassParts<Shape extends z.ZodRawShape> extends Parts<Shape, Context & { prepared?: unknown }, ClassOutcome> {
  /** Starts any slow reading, for which the class does not wait. `decide` finds the result in `prepared`. */
  prepare?(context: Context, fields: Fields<Shape>): Promise<unknown> | undefined;
}

interface BoardParts<Shape extends z.ZodRawShape> extends Parts<Shape, RoomContext, Outcome> {
  /** Set on a command that means the same on any board. Other commands are refused if they come from an old epoch. */
  neverStale?: true;
  /** Set on a command that is so cheap that the engine need not yield to the event loop before it. */
  skipYield?: true;
}

export type Definition<Shape extends z.ZodRawShape = z.ZodRawShape> = { schema: z.ZodType<Fields<Shape>> } & (
  | ({ on: 'board' } & BoardParts<Shape>)
  | ({ on: 'class' } & ClassParts<Shape>)
);

const schemaOf = <Shape extends z.ZodRawShape>(fields: Shape): z.ZodType<Fields<Shape>> =>
  z.strictObject(fields) as z.ZodType<Fields<Shape>>;

/** Defines a command that waits in the room's queue with its ticks. It may be slow, and holds up only that room. */
export function boardCommand<Shape extends z.ZodRawShape>(parts: BoardParts<Shape>): Definition<Shape> {
  return { on: 'board', schema: schemaOf(parts.fields), ...parts };
}

/** Defines a command that bypasses the room's queue. It must be quick, since the whole class waits meanwhile. */
export function classCommand<Shape extends z.ZodRawShape>(parts: ClassParts<Shape>): Definition<Shape> {
  return { on: 'class', schema: schemaOf(parts.fields), ...parts };
}

/** A command whose fields have been checked against its definition. */
export interface Request {
  definition: Definition;
  fields: Record<string, unknown>;
  /** The epoch of the frames that the sender was looking at. A route may leave it out. */
  epoch: number | undefined;
}
