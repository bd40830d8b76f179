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
  /** Of the animal on the square; 0 for anything else. */
  age: number;
  params: Params;
}

export interface Rule {
  /** The condition in words, for the page of rules. */
  when(params: Params): string;
  applies(situation: Situation): boolean;
  /** The condition with this square's numbers, as it holds or as it fails. */
  evidence(situation: Situation, holds: boolean): string;
  /** What takes the square. Left out where the present life form stays. */
  becomes?(): Living;
  /** Completes "so this fox …". */
  outcome: string;
  /** The names under which the death and the birth are totalled. */
  death?: string;
  birth?: string;
}

/** Makes each life form. The rules are handed this, since they all name one another. */
export type Newborn = Record<LifeForm, () => Living>;

export abstract class Living {
  abstract readonly who: LifeForm;

  /** In order. The first that applies decides, and the last always applies. */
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

  /** What stands on this square at the next tick. */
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
    when: () => t('plain.noneOfThose'),
    applies: () => true,
    evidence: () => t('plain.noneOtherRules'),
    outcome,
  };
}
