// Detects the kind of a file or pasted text. The first screen does not need the parsers, so this is lazy loaded.

import { isJsonFile, isLessonFile, isRunFile } from '../../../shared/grids/decode.ts';
import { likeness } from '../../../shared/grids/read.ts';
import { GIVEN_MODELS } from '../../../shared/models/given.ts';
import { textOfFile } from '../../controls/file-text.ts';

/** The most bytes that are read, which is as many as a server accepts. */
const MOST_READ = 1_000_000;

/** A table is told from a board by this many of its first characters. */
const SAMPLE_LENGTH = 20_000;

export interface Recognised {
  text: string;
  kind: 'lesson' | 'run' | 'world' | 'grid' | 'table' | 'unknown';
}

export async function recognise(source: Blob | string): Promise<Recognised> {
  const text = typeof source === 'string' ? source : await textOfFile(source.slice(0, MOST_READ));
  return { text, kind: kindOf(text) };
}

function kindOf(text: string): Recognised['kind'] {
  if (isLessonFile(text)) return 'lesson';
  if (isRunFile(text)) return 'run';
  if (isJsonFile(text)) return 'world';
  const squares = Math.max(...GIVEN_MODELS.map(({ notation }) => likeness(text, notation)));
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split(/[\r\n]+/)
    .map((line) => line.split(/[\s,;|"]+/));
  const isNumber = (word: string): boolean => /^-?\d[\d.]*$/.test(word);
  const numbers = lines.flat().filter(isNumber).length;
  const isTable =
    lines.filter((line) => line.some(isNumber)).length > 2 && numbers > Math.max(squares, lines.flat().length / 10);
  return isTable ? 'table' : squares > 0 ? 'grid' : 'unknown';
}
