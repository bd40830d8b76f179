/// <reference path="./isutf8.d.ts" />
// Turns a file's bytes into text, and tells what kind of file the text is.

// In Node this import is the library's own decoder, as Node 20's gets Windows-1252 wrong. A browser uses its own.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';
import type { GridInput } from './grid.ts';

/** Decodes a file that was saved as UTF-8, as UTF-16 with a byte order mark, or as Windows-1252. */
export function decodeText(input: GridInput): string {
  if (typeof input === 'string') return input.replace(/^\ufeff/, '');
  return legacyHookDecode(input, isUtf8(input) ? 'utf-8' : 'windows-1252');
}

/** Tells a run, world or lesson file from a grid, even if its JSON is faulty or has other text around it. */
export function isJsonFile(text: string): boolean {
  return /^[\s\0]*\{|["'“‘]wildlife-(?:run|lesson|ecosystem)["'”’]|\{\s*["'“”‘’]\w+["'“”‘’]\s*:/.test(text);
}

// Lesson files and run files are told apart without parsing them. A lesson may have saved runs inside it.

export const isLessonFile = (text: string): boolean => /format\W{1,20}wildlife-lesson/i.test(text);

export const isRunFile = (text: string): boolean => /format\W{1,20}wildlife-run/i.test(text) && !isLessonFile(text);
