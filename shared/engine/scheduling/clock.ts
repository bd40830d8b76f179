export type Cancel = () => void;

export interface Clock {
  /** Returns monotonic time in milliseconds, for measuring intervals. */
  now(): number;
  /** Returns the milliseconds since 1970, for timestamps. */
  date(): number;
  after(ms: number, action: () => void): Cancel;
  /** Yields to the event loop, and resolves once waiting input and timers have had their turn. */
  nextTurn(): Promise<void>;
}

export function sleep(clock: Clock, ms: number): Promise<void> {
  return new Promise((resume) => clock.after(ms, resume));
}
