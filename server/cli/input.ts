import { createReadStream, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import { isLessonFile, isRunFile } from '../../shared/grids/decode.ts';
import { readJson } from '../../shared/grids/json.ts';
import type { Model } from '../../shared/models/model.ts';
import { Refusal } from '../../shared/refusal.ts';
import { message } from '../../shared/text/message.ts';
import { quoted } from '../../shared/text/wording.ts';
import { OperatorError } from '../operator-error.ts';

const MOST_MEGABYTES = 32;

/** Reads a file, or standard input for `-`. Throws as soon as the size limit is passed. */
export async function readInput(path: string): Promise<Uint8Array> {
  const name = path === '-' ? 'The input' : quoted(path, 200);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MOST_MEGABYTES * 1_000_000)
        throw new OperatorError('too-large', `${name} is over the limit of ${MOST_MEGABYTES} MB.`);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new OperatorError('not-found', `There is no file ${name}.${suggestion(path)}`);
    const cause = code === 'EISDIR' ? 'it is a folder' : code === 'EACCES' ? 'permission denied' : code;
    throw new OperatorError('not-found', `Cannot read ${name}: ${cause}.`);
  }
  return Buffer.concat(chunks);
}

function suggestion(path: string): string {
  try {
    const wanted = basename(path);
    const nearest = closest(wanted, readdirSync(dirname(path)));
    const near = distance(wanted, nearest) <= Math.min(4, wanted.length / 2);
    return near ? ` Did you mean ${quoted(join(dirname(path), nearest), 200)}?` : '';
  } catch {
    return '';
  }
}

export function readFileJson(text: string): unknown {
  if (isLessonFile(text)) return readJson(text, message('input.lesson'), 'bad-lesson');
  return isRunFile(text)
    ? readJson(text, message('input.runFile'), 'bad-run-file')
    : readJson(text, message('input.world'), 'bad-parameter');
}

/** Returns the model that a file defines. Throws if `--preset` is given or `--model` names another model. */
export function worldGiven(world: Model, { model = world.id, preset }: { model?: string; preset?: string }): Model {
  if (model === world.id && preset === undefined) return world;
  throw new OperatorError(
    'bad-parameter',
    `The file is a world of its own, so leave out --${preset ? 'preset' : 'model'}.`,
  );
}
