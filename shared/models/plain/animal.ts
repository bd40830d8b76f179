import { numberValue, type Params } from '../parameters.ts';
import { type Census, Living, type Situation } from './living.ts';

export const OLDEST = 9;

export interface MyAge {
  myAge(): number;
}

export abstract class Animal extends Living implements MyAge {
  constructor(private readonly age = 0) {
    super();
    if (!Number.isInteger(age) || age < 0 || age > OLDEST) {
      throw new RangeError(`An age is a whole number from 0 to ${OLDEST}, not ${age}`);
    }
  }

  myAge(): number {
    return this.age;
  }

  lifespan(params: Params): number {
    return numberValue(params, `lifespan.${this.who}`);
  }

  override situation(census: Census, params: Params): Situation {
    return { age: this.age, params, ...census };
  }

  protected abstract override survivor(): Animal;

  override toString(): string {
    return `${this.who.charAt(0).toUpperCase()}${this.age}`;
  }
}
