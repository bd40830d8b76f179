export type Cancel = () => void;

export interface Clock {
  /** Milliseconds that never jump, for intervals. */
  now(): number;
  /** Milliseconds since 1970, for showing. */
  date(): number;
  after(ms: number, action: () => void): Cancel;
  /** Resolves once the input and the timers that are waiting have had their turn. */
  nextTurn(): Promise<void>;
}

export function sleep(clock: Clock, ms: number): Promise<void> {
  return new Promise((resume) => clock.after(ms, resume));
}
