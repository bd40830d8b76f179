// Models speak in messages, which a page words in its reader's language. The library's users get English instead.

import type * as core from './models/model.ts';
import { inWords } from './text/message.ts';

export interface World extends core.World {
  /** Says in English whether the run has settled or has begun to loop. */
  ending(): core.Ending<string> | undefined;
}

export interface Model extends core.Model {
  start(...parts: Parameters<core.Model['start']>): World;
  create(...parts: Parameters<core.Model['create']>): World;
  restore(...parts: Parameters<core.Model['restore']>): World;
}

/** Returns a copy of a model whose worlds also have `ending()`. */
export function withEnglish(model: core.Model): Model {
  const { data } = model;
  return {
    ...model,
    data: data && { ...data, read: (file) => withEnglish(data.read(file)) },
    start: (...parts) => withEnding(model.start(...parts)),
    create: (...parts) => withEnding(model.create(...parts)),
    restore: (...parts) => withEnding(model.restore(...parts)),
  };
}

function withEnding(world: core.World): World {
  return Object.assign(world, { ending });
}

function ending(this: core.World): core.Ending<string> | undefined {
  const conclusion = this.conclusion();
  return conclusion && { ...conclusion, message: inWords(conclusion.message) };
}
