import { z } from 'zod';
import { Refusal, type RefusalCode } from '../refusal.ts';
import { quoted } from '../wording.ts';

export const natural = z.int().nonnegative();
export const word = z.string().max(64);

/** Only the shape. The model checks the keys and the ranges. */
export const paramsSchema = z.record(word, z.union([z.number(), word], 'expected a number or a word'));

/** Checks the shape of something from outside, and names the first thing that is wrong with it. */
export function parse<T>(schema: z.ZodType<T>, input: unknown, what: string, code: RefusalCode = 'bad-request'): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.length ? ` at ${quoted(issue.path.join('.'))}` : '';
  const cause = issue?.code === 'unrecognized_keys' ? `unknown key ${quoted(issue.keys[0] ?? '')}` : issue?.message;
  throw new Refusal(code, `${what} is not valid${place}: ${cause}.`);
}
