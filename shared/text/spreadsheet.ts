// Tables that have users' text in them.

type Cell = string | number | null;

/** Text that a spreadsheet would take for a formula gets an apostrophe. */
function cell(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = value.replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV. It begins with a byte order mark, without which Excel misreads accents. */
export function spreadsheet(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}

/** What pastes into a spreadsheet's cells. */
export function tabbed(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => row.map(cell).join('\t')).join('\n');
}
