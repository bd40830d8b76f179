export type Cancel = () => void;

export interface Clock {
  /** Milliseconds that never jump, for intervals. */
  now(): number;
  /** Milliseconds since 1970, for showing. */
  date(): number;
  after(ms: number, action: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};
