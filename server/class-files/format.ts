// A class file holds classes, and perhaps a teacher's lessons and worlds. It is gzipped JSON Lines, so gzip's checksum
// shows any damage, and neither writing it nor reading it needs it whole in memory.

import { z } from 'zod';
import { SHELVES } from '../../shared/protocol/teacher.ts';

/** This is the first line. */
export const HEADER = { format: 'wildlife-classes', version: 1 };

export const ITEM_ID = /^[\w -]{1,64}$/;

/**
 * A line begins a class, or is a record of the class that was begun last, or is one of a teacher's own items,
 * or says that the file is all that one teacher has.
 */
export const lineSchema = z.union([
  z.strictObject({ key: z.string().regex(/^[\w/-]{1,200}$/), version: z.int().nonnegative(), record: z.unknown() }),
  z.strictObject({ class: z.string() }),
  z.strictObject({ teacher: z.literal(true) }),
  z.strictObject({ shelf: z.enum(SHELVES), id: z.string().regex(ITEM_ID), item: z.looseObject({}) }),
]);

export type Line = z.infer<typeof lineSchema>;
