// Checks the real data in a lesson file.

import { z } from 'zod';
import { because, filledLine, listOf, paragraph, word } from '../protocol/parse.ts';
import { message } from '../text/message.ts';
import {
  FEWEST_TICKS_PER_UNIT,
  LARGEST_VALUE,
  LONGEST_DATA_NAME,
  MOST_ROWS,
  MOST_SERIES,
  MOST_TICKS_PER_UNIT,
  type RealData,
} from './real-data.ts';

const name = filledLine(LONGEST_DATA_NAME);
const number = z.number().min(-LARGEST_VALUE).max(LARGEST_VALUE);

export const realDataSchema: z.ZodType<RealData> = z
  .strictObject({
    name,
    source: paragraph(500).optional(),
    caution: paragraph(1000).optional(),
    time: z
      .strictObject({
        name,
        values: listOf(number, MOST_ROWS),
        ticksPerUnit: z.number().min(FEWEST_TICKS_PER_UNIT).max(MOST_TICKS_PER_UNIT),
      })
      .optional(),
    series: listOf(
      z.strictObject({ name, values: listOf(number.min(0).nullable(), MOST_ROWS), beside: word.nullish() }),
      MOST_SERIES,
    ),
  })
  .refine(
    ({ series }) => series.length > 0 && series.every(({ values }) => values.some((value) => value !== null)),
    because(message('mistake.empty')),
  )
  .refine(
    ({ time, series }) =>
      !time ||
      (time.values.length > 1 &&
        time.values.every((value, at) => at === 0 || value > (time.values[at - 1] as number)) &&
        series.every(({ values }) => values.length === time.values.length)),
    because(message('mistake.times')),
  );
