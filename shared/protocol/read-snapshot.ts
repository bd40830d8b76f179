import { z } from 'zod';
import { message } from '../text/message.ts';
import { LONGEST_FINDING } from './constants.ts';
import type { Snapshot } from './evidence.ts';
import { because, listOf } from './parse.ts';

const odd = because(message('mistake.other'));
const matching = (pattern: RegExp, longest: number): z.ZodString =>
  z
    .string()
    .max(longest)
    .refine((text) => pattern.test(text), odd);

const number = z.number().min(-1e12).max(1e12);
const numbers = (most: number): z.ZodType<number[]> => listOf(number, most);
const text = z.string().max(LONGEST_FINDING);
const colour = matching(/^#[\da-f]{6}$/i, 7);
const stroke = { colour, dash: z.int().min(0).max(3), marker: z.int().min(0).max(99).optional() };

const panel = z.object({
  label: text,
  top: number.positive(),
  log: z.boolean().optional(),
  lines: listOf(z.object({ ...stroke, name: text.optional(), points: numbers(6000) }), 48),
  dots: listOf(z.object({ x: number, y: number, colour, hollow: z.boolean().optional() }), 1000).optional(),
  boxes: listOf(z.object({ x: number, low: number, median: number, high: number, colour }), 100).optional(),
});

/**
 * A snapshot comes from a student's screen and is drawn on the host's, so nothing in it may be markup or link
 * elsewhere.
 */
export const snapshotSchema: z.ZodType<Snapshot> = z.object({
  caption: text,
  board: matching(/^data:image\/jpeg;base64,[\w+/=]+$/, 40_000).optional(),
  link: matching(/^(\/r\/[\w-]+)?\/runs\/[\w-]+\?[\w=&]+$/, 200).optional(),
  figure: z.object({
    title: text,
    source: text,
    x: z
      .object({
        label: text,
        from: number,
        to: number,
        marks: numbers(100).optional(),
        calendar: z.boolean().optional(),
      })
      .refine(({ from, to }) => from < to, odd),
    panels: listOf(panel, 12),
    spans: listOf(z.object({ from: number, to: number, label: text }), 2),
    changes: numbers(100),
    legend: listOf(z.object({ ...stroke, label: text }), 20),
    findings: listOf(text, 40),
  }),
});
