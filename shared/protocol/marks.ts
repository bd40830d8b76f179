import type { Model } from '../models/model.ts';
import { describeValues } from '../models/parameters.ts';
import type { Change } from '../runs/run.ts';
import { inWords, type Message, message, type Worded } from '../text/message.ts';
import { capitalised } from '../text/wording.ts';

/** The chart marks this many of a run's changes: the latest. */
export const MOST_MARKS = 60;

export type Mark = Worded<'text'> & { tick: number };

export function describeChange(model: Model, change: Change): Message {
  return change.type === 'paint'
    ? message(change.species === null ? 'mark.erase' : 'mark.paint', { count: change.squares.length })
    : message('mark.settings', { settings: describeValues(model.parameters, change.values) });
}

export function markOf(model: Model, change: Change): Mark {
  const description = describeChange(model, change);
  return { tick: change.tick, text: capitalised(inWords(description)), ...description };
}
