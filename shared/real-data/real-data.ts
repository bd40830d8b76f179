// Real data that have been chosen from a table, as a screen keeps them and a lesson carries them.

export const MOST_ROWS = 5000;
export const MOST_SERIES = 4;
export const LONGEST_DATA_NAME = 80;
export const LARGEST_VALUE = 1e11;
export const FEWEST_TICKS_PER_UNIT = 0.01;
export const MOST_TICKS_PER_UNIT = 1000;

export interface DataSeries {
  name: string;
  values: (number | null)[];
  /** The id of the model's series that these are compared with. It is null if none was wanted. */
  beside?: string | null;
}

export interface RealData {
  name: string;
  /** Who collected them, and how they differ from a model. */
  source?: string;
  caution?: string;
  /** Counts over time have a time for each value, in order. Measurements of individuals have none. */
  time?: { name: string; values: number[]; ticksPerUnit: number };
  series: DataSeries[];
}

export type TimedData = RealData & Required<Pick<RealData, 'time'>>;

export const isTimed = (data: RealData | undefined): data is TimedData => data?.time !== undefined;
