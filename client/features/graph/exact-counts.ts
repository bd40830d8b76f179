// Provides a run's counts at every tick. The room's chart is downsampled once a run is long, so the rest is fetched.

import { signal } from '@preact/signals';
import { item } from '../../../shared/item.ts';
import { MOST_COUNTS } from '../../../shared/protocol/constants.ts';
import { requestOfRoom } from '../../connection/api.ts';
import type { Frame } from '../../connection/replica.ts';
import type { RoomClient } from '../room/room-client.ts';

export type Rows = (readonly number[])[];

export async function fetchCounts(code: string, run: number, from: number): Promise<Rows> {
  let rows: Rows = [];
  for (let more = true; more; ) {
    const page: Rows = await (
      await requestOfRoom(code, `runs/${run}/counts?series=all&from=${from + rows.length}`)
    ).json();
    rows = rows.concat(page);
    more = page.length > MOST_COUNTS;
  }
  return rows;
}

const RETRY_MS = 1000;

let held = { run: '', rows: [] as Rows, fetching: false, marks: '' };

/** This signal is incremented when a fetch ends, so that its readers render again. */
const arrivals = signal(0);

/** Returns the open run's counts, as far as they are known. Each tick adds its own row, so only gaps are fetched. */
export function countsOfOpenRun({ code }: RoomClient, { run, chart, marks }: Frame): Rows {
  void arrivals.value;
  if (held.run !== `${code} ${run.id}`) held = { run: `${code} ${run.id}`, rows: [], fetching: false, marks: '' };
  const own = held;
  const { rows } = own;
  const { head, span, low, latest } = chart;
  // A change since the last call may have altered the newest cached row.
  const latestMarks = JSON.stringify(marks.slice(-2));
  rows.length = Math.min(head + 1, Math.max(0, rows.length - Number(latestMarks !== own.marks)));
  own.marks = latestMarks;
  if (span === 1) for (let tick = rows.length; tick < head; tick++) rows[tick] = low.map((line) => item(line, tick));
  if (rows.length >= head) rows[head] = latest;
  else if (!own.fetching) {
    own.fetching = true;
    const from = Math.max(0, rows.length - 1);
    void fetchCounts(code, run.id, from)
      .then((more) => Object.assign(own, { rows: own.rows.slice(0, from).concat(more) }))
      .catch(() => undefined)
      .then(() => {
        arrivals.value++;
        setTimeout(() => {
          own.fetching = false;
          arrivals.value++;
        }, RETRY_MS);
      });
  }
  return rows;
}
