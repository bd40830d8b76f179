import type { Params } from '../../shared/models/parameters.ts';
import { formatNumber, quoted } from '../../shared/text/wording.ts';
import { OperatorError } from '../operator-error.ts';

const LONGEST_LIST = 10_000_000;
/** The public path may not contain these names, or a request with the path would look like one with it stripped. */
const OWN_ROUTES = ['r', 'runs', 'api', 'assets', 'socket.io', 'healthz', 'metrics', 'licenses.txt', 'wildlife.html'];

const refuse = (message: string): OperatorError => new OperatorError('bad-parameter', message);

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(name: string, min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\s*\+?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${formatNumber(max)}`;
    throw refuse(`${name} must be a whole number ${range}, not ${quoted(text)}.`);
  };
}

/** Parses `--public-url` into an origin and an optional path, with no trailing slash. */
export function publicUrl(text: string): string {
  const url = webAddress(text);
  const path = url?.pathname.replace(/\/$/, '') ?? '';
  if (!url || !/^(\/[\w.~-]+)*$/.test(path)) {
    throw refuse(
      `--public-url must be a scheme, a host and at most a plain path, such as https://wildlife.example.org or https://example.org/wildlife/, not ${quoted(text)}.`,
    );
  }
  const taken = path.split('/').find((part) => OWN_ROUTES.includes(part.toLowerCase()));
  if (taken)
    throw refuse(`--public-url cannot have ${quoted(taken)} in its path, since Wildlife has a route of that name.`);
  return url.origin + path;
}

/**
 * Parses one `--frame-ancestors` value. The host is checked strictly, since it goes into the Content-Security-Policy
 * header, where `;` and `,` are separators.
 */
export function frameAncestor(text: string, earlier: string[] = []): string[] {
  const url = webAddress(text);
  if (url?.pathname === '/' && /^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*$/.test(url.hostname)) return [...earlier, url.origin];
  throw refuse(
    `--frame-ancestors takes one scheme and host with no path, such as https://learn.example.org, not ${quoted(text)}.`,
  );
}

/** Parses an http or https URL. Returns undefined if it is invalid or has credentials, a query or a fragment. */
function webAddress(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname ? url : undefined;
}

export function splitPair(flag: string, text: string): [key: string, value: string] {
  const [, key, value] = text.match(/^([^=]+)=(.+)$/s) ?? [];
  if (key === undefined || value === undefined) throw refuse(`${flag} takes KEY=VALUE, not ${quoted(text)}.`);
  return [key.trim(), value.trim()];
}

/** Parses KEY=VALUE arguments, turning numeric values into numbers. The caller must validate the values. */
export function pairs(flag: string, texts: readonly string[] = []): Params {
  return Object.fromEntries(
    texts.map((text) => splitPair(flag, text)).map(([key, value]) => [key, numberOrWord(value)]),
  );
}

/** Parses a comma-separated list of values and ranges, such as `1..3,8`. */
export function list(flag: string, text: string): (number | string)[] {
  const [one] = text.match(/\d+,0\d\d(?![\d.])/) ?? [];
  if (one)
    throw refuse(`${flag} has ${quoted(one)}, which could be one number or two. Commas here go only between values.`);
  return text.split(',').flatMap((part) => {
    const [, first, last] = part.trim().match(/^(\d+)\.\.(\d+)$/) ?? [];
    if (first === undefined) return numberOrWord(part.trim());
    const length = Number(last) - Number(first) + 1;
    if (length < 1) throw refuse(`${flag} has the range ${quoted(part)}, which goes backwards.`);
    if (length > LONGEST_LIST) throw refuse(`${flag} has a range of more than ${formatNumber(LONGEST_LIST)} values.`);
    return Array.from({ length }, (_, step) => Number(first) + step);
  });
}

export function numberOrWord(text: string): number | string {
  return /^[-+]?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}
