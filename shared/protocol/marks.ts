import type { Model } from '../models/model.ts';
import { describeValues } from '../models/parameters.ts';
import { pluralTerm } from '../models/terms.ts';
import type { Edit, Notable } from '../runs/run.ts';
import { inWords, type Message, message, type Worded } from '../text/message.ts';
import { capitalised } from '../text/wording.ts';

/** The chart marks this many of a run's latest changes. */
export const MOST_MARKS = 60;

export type Mark = Worded<'text'> & { tick: number };

export function describeChange(model: Model, change: Exclude<Edit, { type: 'adopt' }>): Message {
  if (change.type === 'round' && change.hunt) return message('mark.hunt');
  if (change.type === 'round' || change.type === 'endRound') return message(`mark.${change.type}`);
  if (change.type === 'params')
    return message('mark.settings', { settings: describeValues(model.parameters, change.values) });
  if (change.type === 'paint')
    return message(change.species === null ? 'mark.erase' : 'mark.paint', { count: change.squares.length });
  const { kind, amount } = change;
  const species = model.species.find(({ id }) => id === change.species);
  if (kind === 'drought' || kind === 'fire') return message(`mark.${kind}`);
  return message(amount === null ? 'mark.removeAll' : `mark.${kind}`, {
    species: species ? pluralTerm(species) : String(change.species),
  });
}

export function markOf(model: Model, change: Notable): Mark {
  const description = describeChange(model, change);
  return { tick: change.tick, text: capitalised(inWords(description)), ...description };
}
