import tableIcon from 'icon:lucide/table';
import type { VNode } from 'preact';
import { Refusal } from '../../shared/refusal.ts';
import { t } from '../../shared/text/message.ts';
import { spreadsheetCsv, type Table } from '../../shared/text/table.ts';
import { Button } from './button.tsx';
import { deviceLocale } from './locale.ts';
import { save } from './save.ts';
import { attempt } from './toasts.tsx';

interface TableDownloadProps {
  /** The table's title, such as "Populations". */
  label: string;
  /** Returns the file's name, without an extension. */
  name(): string | Promise<string>;
  table(extension: 'xlsx' | 'csv'): Table | Promise<Table>;
  disabled?: boolean;
  /** Set if the CSV is for another program to import, so that it is the same in every locale and ids keep their digits. */
  isForImport?: boolean;
}

/** Downloads a table as a spreadsheet, or with the smaller button as CSV in the device's locale. */
export function TableDownload({ label, name, table, disabled, isForImport }: TableDownloadProps): VNode {
  const download = (extension: 'xlsx' | 'csv', write: (contents: Table) => Blob | Promise<Blob>): Promise<void> =>
    attempt(async () => {
      const [stem, contents] = await Promise.all([name(), table(extension)]);
      save(`${stem}.${extension}`, await write(contents));
    });
  return (
    <div class="row">
      <Button icon={tableIcon} disabled={disabled} onClick={() => download('xlsx', writeXlsx)}>
        {t('download.asExcel', { table: label })}
      </Button>
      <Button
        label={t('download.asCsv', { table: label })}
        disabled={disabled}
        onClick={() => download('csv', (contents) => csvOf(contents, isForImport ? undefined : deviceLocale()))}
      >
        {t('download.csv')}
      </Button>
    </div>
  );
}

const csvOf = (table: Table, locale?: string): Blob => new Blob([spreadsheetCsv(table, locale)], { type: 'text/csv' });

async function writeXlsx(table: Table): Promise<Blob> {
  const { xlsxOf } = await import('./xlsx.ts').catch(() => {
    throw new Refusal('offline', 'offline.unreachable');
  });
  return xlsxOf(table);
}
