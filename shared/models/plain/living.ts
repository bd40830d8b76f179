import { t } from '../../text/message.ts';
import type { Params } from '../parameters.ts';

export type LifeForm = 'badger' | 'fox' | 'rabbit' | 'grass' | 'empty';

/** The life forms in the 3×3 window around a square, the square itself included. */
export interface Census {
  badgers: number;
  foxes: number;
  rabbits: number;
  grass: number;
}

export interface Situation extends Census {
  /** The age of the animal on the square, or 0 if there is none. */
  age: number;
  params: Params;
}

export interface Rule {
  /** Words the condition for the page of rules. */
  when(params: Params): string;
  applies(situation: Situation): boolean;
  /** Words the condition with this square's numbers, as holding or as failing. */
  evidence(situation: Situation, holds: boolean): string;
  /** Makes the life form that takes the square. It is left out where the present life form stays. */
  becomes?(): Living;
  /** The words that complete "so this fox …". */
  outcome: string;
  /** The names under which the death and the birth are totalled. */
  death?: string;
  birth?: string;
}

/** A factory for each life form. The rules are handed this to avoid import cycles, since they name one another. */
export type Newborn = Record<LifeForm, () => Living>;

export abstract class Living {
  abstract readonly who: LifeForm;

  /** The rules in order. The first that applies decides, and the last always applies. */
  abstract get rules(): readonly Rule[];

  situation(census: Census, params: Params): Situation {
    return { age: 0, params, ...census };
  }

  decidingRule(census: Census, params: Params): Rule {
    const situation = this.situation(census, params);
    const rule = this.rules.find((candidate) => candidate.applies(situation));
    if (!rule) throw new Error(`No rule of ${this.who} applies`);
    return rule;
  }

  /** Returns what stands on this square at the next tick. */
  next(census: Census, params: Params): Living {
    return this.after(this.decidingRule(census, params));
  }

  after(rule: Rule): Living {
    return rule.becomes?.() ?? this.survivor();
  }

  protected survivor(): Living {
    return this;
  }

  toString(): string {
    return `${this.who.charAt(0).toUpperCase()} `;
  }
}

export function otherwise(outcome: string): Rule {
  return {
    when: () => t('plain.otherwise.condition'),
    applies: () => true,
    evidence: () => t('plain.otherwise.evidence'),
    outcome,
  };
}
