// Turns the columns that a person picks from a table into real data, and suggests which to pick.

import { clamp } from '../clamp.ts';
import { item } from '../item.ts';
import type { Model } from '../models/model.ts';
import { seriesTitle } from '../models/series.ts';
import { Refusal } from '../refusal.ts';
import { quoted } from '../text/wording.ts';
import type { Column, DataTable } from './read-table.ts';
import {
  FEWEST_TICKS_PER_UNIT,
  LARGEST_VALUE,
  LONGEST_DATA_NAME,
  MOST_TICKS_PER_UNIT,
  type RealData,
} from './real-data.ts';

/** The places of the picked columns. `only` keeps the rows that have one text in one column. */
export interface Picks {
  time: number | undefined;
  series: number[];
  only?: { column: number; text: string };
}

/** The whole of the data lasts about this many ticks, until someone says otherwise. */
const USUAL_TICKS = 400;
const TIME_NAME = /^(years?|yr|time|tick|days?|weeks?|months?|generations?|años?|tiempo|días?|semanas?|mes)\b/i;

const numbersIn = ({ values }: Column): number[] => values.filter((value) => typeof value === 'number');

export const holdsNumbers = (column: Column): boolean =>
  numbersIn(column).length > column.values.filter((value) => typeof value === 'string').length;

const stemOf = (name: string): string => name.toLowerCase().normalize('NFD').replace(/\P{L}/gu, '');

/** Returns the id of the series that a column's name suggests, such as `wolf` for "Wolves". */
function seriesNamedLike(model: Model, name: string): string | undefined {
  const namesOf = (place: number): string[] => {
    const one = model.series[place];
    return one ? [one.id, one.name, seriesTitle(one), model.species[place]?.name ?? one.id].map(stemOf) : [];
  };
  return model.series.find((_, place) => namesOf(place).includes(stemOf(name)))?.id;
}

export function suggestPicks({ columns }: DataTable): Picks {
  const numeric = [...columns.keys()].filter((place) => holdsNumbers(item(columns, place)));
  const isTime = (column: Column): boolean =>
    TIME_NAME.test(column.name) || numbersIn(column).every((value) => value > 1500 && value < 2200);
  const time = numeric.length > 1 ? numeric.find((place) => isTime(item(columns, place))) : undefined;
  // In a table of individuals, the first columns are usually their labels.
  const others = numeric.filter((place) => place !== time);
  return {
    time,
    series: time === undefined ? others.slice(-1) : others.slice(0, 2),
  };
}

/**
 * Pairs each series of the data with the model's series of a like name. Those that are left get the remaining animals in
 * the model's order, with the most numerous first.
 */
export function matchedTo(model: Model, data: RealData): RealData {
  const has = (id: string | null | undefined): boolean => model.series.some((one) => one.id === id);
  if (!data.time || data.series.every(({ beside }) => beside === null) || data.series.some(({ beside }) => has(beside)))
    return data;
  const named = data.series.map(({ name }) => seriesNamedLike(model, name));
  const spare = model.species.filter(({ id, ground }) => !ground && !named.includes(id)).map(({ id }) => id);
  const totalOf = (place: number): number =>
    data.series[place]?.values.reduce((sum: number, value) => sum + (value ?? 0), 0) ?? 0;
  const unnamed = [...named.keys()].filter((place) => !named[place]).sort((a, b) => totalOf(b) - totalOf(a));
  return {
    ...data,
    series: data.series.map((one, place) => ({ ...one, beside: named[place] ?? spare[unnamed.indexOf(place)] })),
  };
}

/** Returns the picked data, or throws what is wrong with them. A text in a column of numbers counts as missing. */
export function dataFrom({ columns }: DataTable, picks: Picks, name: string): RealData {
  const columnAt = (place: number): Column => item(columns, place);
  const cut = (text: string): string => text.slice(0, LONGEST_DATA_NAME);
  const { only } = picks;
  const time = picks.time === undefined ? undefined : columnAt(picks.time);
  const timeOf = (row: number): number => Number(time?.values[row] ?? 0);
  const rows = [...columnAt(0).values.keys()]
    .filter(
      (row) =>
        (!only || columnAt(only.column).values[row] === only.text) && (!time || typeof time.values[row] === 'number'),
    )
    .sort((a, b) => timeOf(a) - timeOf(b));
  if (picks.series.length === 0) throw new Refusal('bad-parameter', 'data.pickOne');
  const repeated = time && rows.find((row, at) => at > 0 && timeOf(row) === timeOf(item(rows, at - 1)));
  if (time && repeated !== undefined)
    throw new Refusal('bad-parameter', 'data.repeatedTime', {
      column: quoted(time.name),
      value: String(timeOf(repeated)),
    });
  const series = picks.series.map(columnAt).map((column) => {
    const values = rows.map((row) => column.values[row]).map((value) => (typeof value === 'number' ? value : null));
    const outOfRange = values.find((value) => value !== null && (value < 0 || value > LARGEST_VALUE));
    if (outOfRange)
      throw new Refusal('bad-parameter', 'data.outOfRange', { column: quoted(column.name), value: outOfRange });
    if (values.filter((value) => value !== null).length < 2)
      throw new Refusal('bad-parameter', 'data.tooFew', { column: quoted(column.name) });
    return { name: cut(column.name), values };
  });
  const title = cut(only ? `${name}: ${only.text}` : name);
  if (!time) return { name: title, series };
  const times = rows.map(timeOf);
  const ticksPerUnit = /^tick/i.test(time.name)
    ? 1
    : Number((USUAL_TICKS / (Number(times.at(-1)) - Number(times[0]))).toPrecision(1));
  return {
    name: title,
    time: {
      name: cut(time.name),
      values: times,
      ticksPerUnit: clamp(ticksPerUnit, FEWEST_TICKS_PER_UNIT, MOST_TICKS_PER_UNIT),
    },
    series,
  };
}
