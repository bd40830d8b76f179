// Reads the fields of one part of an ecosystem file, and words what is wrong with them.

import { Refusal } from '../../refusal.ts';
import { anyOf, type Message, message } from '../../text/message.ts';
import { isOneLine, showsSomething } from '../../text/names.ts';
import { unknownName } from '../../text/phrases.ts';
import { quoted } from '../../text/wording.ts';
import type { Trait } from './traits.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const shown = (value: unknown): string =>
  typeof value === 'string' ? quoted(value) : Array.isArray(value) ? '[…]' : isObject(value) ? '{…}' : String(value);

/** Returns a refusal that names the species, or else the ecosystem as a whole. */
export function refuse(species: string | undefined, mistake: Message): Refusal {
  return species === undefined
    ? new Refusal('bad-parameter', 'web.whole', { mistake })
    : new Refusal('bad-parameter', 'web.species', { species: quoted(species), mistake });
}

/** Reads and checks an object's fields. Each reading method returns undefined for a field that is left out. */
export class Fields {
  constructor(
    private readonly given: Record<string, unknown>,
    private readonly species?: string,
    private readonly gene?: string,
  ) {}

  refuse(mistake: Message): Refusal {
    return refuse(
      this.species,
      this.gene === undefined ? mistake : message('web.gene', { gene: quoted(this.gene), mistake }),
    );
  }

  /** Refuses any unknown key, since a misspelt trait would otherwise be silently dropped. */
  allowOnly(known: readonly string[]): void {
    const key = Object.keys(this.given).find((name) => !known.includes(name));
    if (key !== undefined) throw this.refuse(message('web.unknownField', unknownName(key, known)));
  }

  number(key: string, trait: Pick<Trait, 'min' | 'max' | 'integer'>, value = this.given[key]): number | undefined {
    const { min, max, integer = true } = trait;
    if (value === undefined || value === null) return undefined;
    if (typeof value === 'number' && value >= min && value <= max && (!integer || Number.isInteger(value)))
      return value;
    if (typeof value === 'string' && /^\s*-?\d[\d.]{0,20}\s*$/.test(value))
      throw this.refuse(message('web.numberInQuotes', { key, given: shown(value) }));
    throw this.refuse(message(integer ? 'web.wholeRange' : 'web.range', { key, min, max, given: shown(value) }));
  }

  choice<Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.given[key] ?? undefined;
    const chosen = choices.find((choice) => choice === value);
    if (chosen || value === undefined) return chosen;
    throw this.refuse(message('web.choice', { key, choices: anyOf(choices), given: shown(value) }));
  }

  flag(key: string): boolean | undefined {
    const value = this.given[key] ?? undefined;
    if (value === undefined || typeof value === 'boolean') return value;
    throw this.refuse(message('web.choice', { key, choices: anyOf(['true', 'false']), given: shown(value) }));
  }

  text(key: string, longest: number): string | undefined {
    const value = this.given[key] ?? undefined;
    if (value === undefined) return undefined;
    const text = typeof value === 'string' ? value.trim() : '';
    if (text.length <= longest && isOneLine(text) && showsSomething(text)) return text;
    throw this.refuse(message('web.text', { key, longest, given: shown(value) }));
  }
}
