import { z } from 'zod';
import type { Refusal } from '../../refusal.ts';
import type { Context, RoomContext } from '../classroom.ts';
import type { Outcome } from '../outcome.ts';

/** Says why this sender may not use a command just now, if they may not. Of the sender, it heeds only what `roleOf` does. */
export type Permission = (context: Context) => Refusal | undefined;

type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

interface Parts<Shape extends z.ZodRawShape, Scope> {
  fields: Shape;
  may: Permission;
  /** For one that is the way to free space. It is carried out even while the disk is full. */
  freesSpace?: true;
  decide(scope: Scope, fields: Fields<Shape>): Outcome | Promise<Outcome>;
}

interface BoardParts<Shape extends z.ZodRawShape> extends Parts<Shape, RoomContext> {
  /** For one that means the same whatever the board shows. Any other is refused if it was sent from an old epoch. */
  neverStale?: true;
  /** For one that as a rule only notes an input, so that any number may be taken in one turn of the event loop. */
  slight?: true;
}

export type Definition<Shape extends z.ZodRawShape = z.ZodRawShape> = { schema: z.ZodType<Fields<Shape>> } & (
  | ({ on: 'board' } & BoardParts<Shape>)
  | ({ on: 'class' } & Parts<Shape, Context>)
);

const schemaOf = <Shape extends z.ZodRawShape>(fields: Shape): z.ZodType<Fields<Shape>> =>
  z.strictObject(fields) as z.ZodType<Fields<Shape>>;

/** A command that takes its turn with the room's ticks. Deciding it may be slow, and holds up only that room. */
export function boardCommand<Shape extends z.ZodRawShape>(parts: BoardParts<Shape>): Definition<Shape> {
  return { on: 'board', schema: schemaOf(parts.fields), ...parts };
}

/** A command that waits for no board. Deciding it must be quick, since nothing else in the class changes meanwhile. */
export function classCommand<Shape extends z.ZodRawShape>(parts: Parts<Shape, Context>): Definition<Shape> {
  return { on: 'class', schema: schemaOf(parts.fields), ...parts };
}
