// Shows a table as it was read, and asks which of its columns to use.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { dataFrom, holdsNumbers, type Picks, suggestPicks } from '../../../shared/real-data/choosing.ts';
import type { DataTable } from '../../../shared/real-data/read-table.ts';
import { MOST_SERIES, type RealData } from '../../../shared/real-data/real-data.ts';
import { t } from '../../../shared/text/message.ts';
import { asTyped } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { SelectField } from '../../controls/form.tsx';
import { reasonFor } from '../../controls/toasts.tsx';

const PREVIEW_ROWS = 4;
/** A column of text with up to this many different values can narrow the rows. */
const MOST_GROUPS = 12;

interface PickColumnsProps {
  table: DataTable;
  name: string;
  onChoose(data: RealData): void;
  onCancel(): void;
}

function tried(table: DataTable, picks: Picks, name: string): { data?: RealData; fault?: string } {
  try {
    return { data: dataFrom(table, picks, name) };
  } catch (error) {
    return { fault: reasonFor(error) };
  }
}

export function PickColumns({ table, name, onChoose, onCancel }: PickColumnsProps): VNode {
  const [picks, setPicks] = useState(() => suggestPicks(table));
  const { columns } = table;
  const numeric = [...columns.keys()].filter((place) => holdsNumbers(item(columns, place)));
  const groups = columns.flatMap(({ values }, column) => {
    const cells = values.filter((value) => typeof value === 'string');
    const texts = [...new Set(cells)];
    return numeric.includes(column) || texts.length > Math.min(MOST_GROUPS, cells.length / 2)
      ? []
      : texts.map((text) => ({ column, text }));
  });
  const { data, fault } = tried(table, picks, name);
  const toggle = (place: number): void => {
    const others = picks.series.filter((other) => other !== place);
    setPicks({
      ...picks,
      series: others.length < picks.series.length ? others : [...others, place].slice(-MOST_SERIES),
    });
  };
  const setTime = (chosen: string): void => {
    const time = chosen ? Number(chosen) : undefined;
    setPicks({ ...picks, time, series: picks.series.filter((place) => place !== time) });
  };
  const picked = [picks.time ?? [], picks.series].flat().map((place) => item(columns, place));
  const texts = picked.flatMap(({ values }) => values.filter((value) => typeof value === 'string'));
  return (
    <div class="stack">
      <h3 dir="auto">{name}</h3>
      <Preview table={table} />
      <div class="row bottoms">
        <SelectField
          label={t('data.timeColumn')}
          value={String(picks.time ?? '')}
          options={[
            { value: '', label: t('common.none') },
            ...numeric.map((place) => ({ value: String(place), label: item(columns, place).name })),
          ]}
          onChange={setTime}
        />
        {groups.length > 1 && (
          <SelectField
            label={t('data.rowsToUse')}
            value={String(
              groups.findIndex(({ column, text }) => column === picks.only?.column && text === picks.only.text),
            )}
            options={[
              { value: '-1', label: t('data.allRows') },
              ...groups.map(({ column, text }, at) => ({
                value: String(at),
                label: `${item(columns, column).name}: ${text}`,
              })),
            ]}
            onChange={(at) => setPicks({ ...picks, only: groups[Number(at)] })}
          />
        )}
      </div>
      {picks.time === undefined && <p class="news">{t('data.noTime')}</p>}
      <div class="row">
        <Button kind="primary" disabled={!data} onClick={() => data && onChoose(data)}>
          {t('data.useThese')}
        </Button>
        <Button onClick={onCancel}>{t('common.cancel')}</Button>
      </div>
      <Fault text={fault} />
      {texts.length > 0 && (
        <p class="hint">{t('data.textsLeftOut', { count: texts.length, text: String(texts[0]) })}</p>
      )}
      <fieldset class="row data-columns">
        <legend>{t('data.columnsToShow', { most: MOST_SERIES })}</legend>
        {numeric
          .filter((place) => place !== picks.time)
          .map((place) => (
            <Button key={place} pressed={picks.series.includes(place)} onClick={() => toggle(place)}>
              <bdi>{item(columns, place).name}</bdi>
            </Button>
          ))}
      </fieldset>
    </div>
  );
}

/** Shows the first rows and the last, so that a misread header or footer can be seen. */
function Preview({ table: { columns } }: { table: DataTable }): VNode {
  const count = item(columns, 0).values.length;
  const rows = Array.from({ length: count }, (_, row) => row).filter(
    (row) => row < PREVIEW_ROWS - 1 || row === count - 1,
  );
  const caption = t('data.whatWasRead', { rows: count, columns: columns.length });
  return (
    <>
      <p class="hint">{caption}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A keyboard must be able to scroll it. */}
      <section class="data-preview" tabIndex={0} aria-label={caption}>
        <table class="numbers">
          <thead>
            <tr>
              {columns.map(({ name }) => (
                <th key={name} scope="col" dir="auto">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row} data-after-gap={row >= PREVIEW_ROWS}>
                {columns.map(({ name, values: { [row]: value } }) => (
                  <td key={name}>{typeof value === 'number' ? asTyped(value) : (value ?? '–')}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
