import { z } from 'zod';
import { Refusal, type RefusalCode } from '../refusal.ts';
import { anyOf, type Message, message } from '../text/message.ts';
import { isOneLine, showsSomething } from '../text/names.ts';
import { quoted } from '../text/wording.ts';
import { FASTEST, SLOWEST } from './constants.ts';

/** This limit is far more parameters than any model has. */
const MOST_PARAMETERS = 1000;

/** For an unknown key, zod does not say which keys it would have accepted, so this makes its message list them. */
const KEEP_KNOWN_KEYS: z.core.ParseContext<z.core.$ZodIssue> = {
  error: ({ code, inst }) =>
    code === 'unrecognized_keys' && inst instanceof z.ZodObject ? Object.keys(inst.shape).join(' ') : undefined,
};

/** Returns options for `refine` or `custom` that name the mistake. */
export const because = (mistake: Message): { params: { mistake: Message }; abort: true } => ({
  params: { mistake },
  abort: true,
});

export const natural = z.int().nonnegative();
export const word = z.string().max(64);

export const ticksPerSecond = z
  .number()
  .refine((value) => value >= SLOWEST && value <= FASTEST, because(message('mistake.speed', { fastest: FASTEST })));

/** Returns a schema for one line of text, which is either empty or has something visible in it. */
export function oneLine(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(longest)
    .refine(isOneLine, because(message('mistake.notOneLine')))
    .refine((text) => text === '' || showsSomething(text), because(message('mistake.invisible')));
}

/**
 * Returns a list schema. Unlike `z.array`, it checks the length first and stops at the first bad item, so a long list
 * of bad items is cheap to refuse.
 */
export function listOf<T>(
  schema: z.ZodType<T>,
  max = Number.POSITIVE_INFINITY,
  isPlainlyRight?: (input: unknown) => input is T,
): z.ZodType<T[]> {
  return z
    .custom<unknown[]>(Array.isArray, because(message('mistake.notList')))
    .refine(({ length }) => length <= max, because(message('mistake.tooMany', { max })))
    .transform((inputs, { issues }) => {
      const items: T[] = [];
      for (const input of inputs) {
        if (isPlainlyRight?.(input)) {
          items.push(input);
          continue;
        }
        const result = schema.safeParse(input, KEEP_KNOWN_KEYS);
        if (!result.success) {
          const { path, mistake } = firstMistake(result.error, input);
          issues.push({ code: 'custom', input, path: [items.length, ...path], params: { mistake } });
          break;
        }
        items.push(result.data);
      }
      return items;
    });
}

/** Returns a schema for a list of whole numbers, with a fast path because it may be hundreds of thousands long. */
export function naturals(max?: number): z.ZodType<number[]> {
  return listOf(natural, max, (input): input is number => Number.isSafeInteger(input) && Number(input) >= 0);
}

const isValue = (value: unknown): boolean => Number.isFinite(value) || word.safeParse(value).success;

/** Checks only the shape of parameters. The model checks their keys and ranges. */
export const paramsSchema = z
  .custom(
    (values) => typeof values !== 'object' || Object.keys(values ?? {}).length <= MOST_PARAMETERS,
    because(message('mistake.tooMany', { max: MOST_PARAMETERS })),
  )
  .pipe(z.record(word, z.custom<number | string>(isValue, because(message('mistake.notValue')))));

/** Checks the shape of something from outside, and names the first thing that is wrong with it. */
export function parse<T>(schema: z.ZodType<T>, input: unknown, what: Message, code: RefusalCode = 'bad-request'): T {
  const result = schema.safeParse(input, KEEP_KNOWN_KEYS);
  if (result.success) return result.data;
  const { path, mistake } = firstMistake(result.error, input);
  if (path.length === 0) throw new Refusal(code, 'invalid.whole', { what, mistake });
  throw new Refusal(code, 'invalid.part', { what, place: quoted(path.join('.')), mistake });
}

function firstMistake({ issues }: z.ZodError, input: unknown): { path: PropertyKey[]; mistake: Message } {
  const [issue] = issues;
  const path = issue?.path ?? [];
  if (valueAt(input, path) !== undefined)
    return { path, mistake: (issue && describe(issue)) ?? message('mistake.other') };

  // A key is often missing only because it was miswritten, and then that is the mistake to name.
  const [holder, missing] = [path.slice(0, -1), String(path.at(-1))];
  const keys = Object.keys(valueAt(input, holder) ?? {});
  const miswritten = keys.find((key) => key !== missing && differsOnlyInCase(key, missing));
  return miswritten === undefined
    ? { path, mistake: message('mistake.missing') }
    : { path: holder, mistake: describeKey(miswritten, [missing]) };
}

function valueAt(input: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((holder, key) => (holder as Record<PropertyKey, unknown> | undefined)?.[key], input);
}

const differsOnlyInCase = (key: string, known: string): boolean => key.trim().toLowerCase() === known.toLowerCase();

function describeKey(key: string, knownKeys: readonly string[]): Message {
  const known = knownKeys.find((candidate) => differsOnlyInCase(key, candidate));
  return known
    ? message('mistake.miswrittenKey', { key: quoted(key), known })
    : message('mistake.unknownKey', { key: quoted(key) });
}

const EXPECTED: Record<string, Message> = {
  number: message('mistake.notNumber'),
  int: message('mistake.notWhole'),
  string: message('mistake.notText'),
  boolean: message('mistake.notBoolean'),
  object: message('mistake.notObject'),
  record: message('mistake.notObject'),
};

function describe(issue: z.core.$ZodIssue): Message | undefined {
  switch (issue.code) {
    case 'custom':
      return issue.params?.mistake;
    case 'invalid_type':
      return EXPECTED[issue.expected];
    case 'invalid_value':
      return message('mistake.notOneOf', { choices: anyOf(issue.values.map((value) => quoted(String(value)))) });
    case 'too_small':
      return message('mistake.tooSmall', { min: Number(issue.minimum) + Number(issue.inclusive === false) });
    case 'too_big':
      return message(issue.origin === 'string' ? 'mistake.tooLong' : 'mistake.tooLarge', {
        max: Number(issue.maximum),
      });
    case 'unrecognized_keys':
      return describeKey(issue.keys[0] ?? '', issue.message.split(' '));
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? message('mistake.notOneOf', { choices: anyOf(issue.options.map((value) => quoted(String(value)))) })
        : undefined;
    default:
      return undefined;
  }
}

const blank = because(message('mistake.blank'));

/** Returns a schema for text of any number of lines, which must have something visible in it. */
export const paragraph = (longest: number): z.ZodString => z.string().trim().max(longest).refine(showsSomething, blank);

export const filledLine = (longest: number): z.ZodString => oneLine(longest).refine((text) => text !== '', blank);
