import { z } from 'zod';
import { message } from '../text/message.ts';
import { because, word } from './parse.ts';

export const handshakeSchema = z.object({
  protocol: z.int(),
  token: z.string().refine((token) => /^[\w-]{16,128}$/.test(token), because(message('mistake.notSecret'))),
  hostKey: z.string().max(128).optional(),
  teacherKey: z.string().max(128).optional(),
  /** Set by a screen that the whole class sees. */
  projector: z.boolean().optional(),
  /** Set by a screen that promises to answer every receipt, so that even its first keyframe is paced. */
  receipts: z.boolean().optional(),
  /** False from a screen that words messages itself. A new feed entry then comes without its English, which keeps an edit small. */
  english: z.boolean().optional(),
  /** Set by a screen that takes changes to its answers and drafts one at a time, and not as whole sections. */
  entries: z.boolean().optional(),
  build: word.optional(),
});

export type Handshake = z.infer<typeof handshakeSchema>;
