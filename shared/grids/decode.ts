import type { GridInput } from './grid.ts';

/** Text from a file saved as UTF-8, as UTF-16 with or without its mark, or in a Windows code page. */
export function decodeText(input: GridInput): string {
  if (typeof input === 'string') return input.replace(/^\ufeff/, '');
  const [first, second] = input;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return decodeAs('utf-16le', input);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return decodeAs('utf-16be', input);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(input);
  } catch {
    return decodeAs('latin1', input);
  }
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** How each of our JSON files begins, even after a word processor has curled its quotes. */
export const JSON_OPENING = /\{\s*["“”/]/;

/** Tells a saved run or a world, which is JSON and may have other text around it, from a grid. */
export function isJsonFile(text: string): boolean {
  return /^\s*\{|"wildlife-[a-z]+"|\{\s*["“”]\w+["“”]\s*:/.test(text);
}

// These two tell our JSON files apart without reading them. A lesson may have saved runs inside it.

export const isLessonFile = (text: string): boolean => text.includes('wildlife-lesson');

export const isRunFile = (text: string): boolean => text.includes('wildlife-run') && !isLessonFile(text);
