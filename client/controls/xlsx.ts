// The spreadsheet library is large, so this file is lazy loaded when somebody asks for a spreadsheet.

import { writeXlsx } from 'hucre/xlsx';
import { clamp } from '../../shared/clamp.ts';
import type { Table } from '../../shared/text/table.ts';

const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** The limits of a column's width, in characters. */
const [NARROWEST, WIDEST] = [8, 60];

/**
 * Builds a one-sheet workbook. Its cells are typed, so it opens alike in every locale and no text becomes a formula.
 */
export async function xlsxOf({ columns, rows }: Table): Promise<Blob> {
  const cells = [columns, ...rows].map((row) => [...row]);
  const widths = columns.map((_, column) => {
    const longest = cells.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 0);
    return { width: clamp(longest + 2, NARROWEST, WIDEST) };
  });
  const bytes = await writeXlsx({
    sheets: [{ name: 'Wildlife', rows: cells, columns: widths, freezePane: { rows: 1 } }],
  });
  return new Blob([new Uint8Array(bytes)], { type: MEDIA_TYPE });
}
