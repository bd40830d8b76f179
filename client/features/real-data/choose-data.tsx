// Offers the data that ship, and takes a table of the person's own.

import './real-data.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DecimalMark } from '../../../shared/real-data/cells.ts';
import {
  AmbiguousNumber,
  checkTableSize,
  type DataTable,
  LARGEST_TABLE,
  readTable,
} from '../../../shared/real-data/read-table.ts';
import { MOST_ROWS, type RealData } from '../../../shared/real-data/real-data.ts';
import { SHIPPED_DATA } from '../../../shared/real-data/shipped.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { FilePicker } from '../../controls/file-picker.tsx';
import { textOfFile } from '../../controls/file-text.ts';
import { TextField } from '../../controls/form.tsx';
import { reasonFor } from '../../controls/toasts.tsx';
import { droppedTable } from '../room/open-tool.ts';
import { PickColumns } from './pick-columns.tsx';

interface Reading {
  name: string;
  text: string;
  table?: DataTable;
  fault?: string;
  /** A cell that needs the person to say what its decimal mark is. */
  unclear?: string;
}

function read(name: string, text: string, decimal?: DecimalMark): Reading {
  try {
    return { name, text, table: readTable(text, { decimal }) };
  } catch (error) {
    return error instanceof AmbiguousNumber
      ? { name, text, unclear: error.example }
      : { name, text, fault: reasonFor(error) };
  }
}

export function ChooseData({ onChoose }: { onChoose(data: RealData): void }): VNode {
  const [typed, setTyped] = useState('');
  const [reading, setReading] = useState<Reading | undefined>(undefined);
  const open = async (name: string, source: Blob): Promise<void> => {
    try {
      checkTableSize(source.size);
      setReading(read(name.replace(/\.\w{3,4}$/, ''), await textOfFile(source)));
    } catch (error) {
      setReading({ name, text: '', fault: reasonFor(error) });
    }
  };
  const dropped = droppedTable.value;
  useEffect(() => {
    if (dropped) void open(dropped.name, dropped.source);
  }, [dropped]);
  const close = (): void => {
    droppedTable.value = undefined;
    setReading(undefined);
  };
  const choose = (data: RealData): void => {
    close();
    onChoose(data);
  };
  if (reading?.table)
    return <PickColumns key={reading} table={reading.table} name={reading.name} onChoose={choose} onCancel={close} />;
  if (reading?.unclear)
    return (
      <div class="news stack" role="status">
        <p>{t('data.whichMark', { text: reading.unclear })}</p>
        <div class="row">
          <Button onClick={() => setReading(read(reading.name, reading.text, '.'))}>{t('data.decimalPoint')}</Button>
          <Button onClick={() => setReading(read(reading.name, reading.text, ','))}>{t('data.decimalComma')}</Button>
          <Button onClick={close}>{t('common.cancel')}</Button>
        </div>
      </div>
    );
  return (
    <div class="stack choose-data">
      <Fault text={reading?.fault} />
      <div class="row">
        {SHIPPED_DATA.map((data) => (
          <Button key={data.name} onClick={() => choose(data)}>
            {translated(data.name)}
          </Button>
        ))}
      </div>
      <TextField label={t('data.pasteHere')} rows={4} longest={LARGEST_TABLE + 1} value={typed} onChange={setTyped} />
      <div class="row">
        <Button kind="primary" disabled={!typed.trim()} onClick={() => setReading(read(t('data.myData'), typed))}>
          {t('data.readIt')}
        </Button>
        <FilePicker onPick={(file) => open(file.name, file)}>{t('files.chooseAFile')}</FilePicker>
        {dropped && <Button onClick={close}>{t('common.cancel')}</Button>}
      </div>
      <p class="hint">{t('data.limits', { rows: MOST_ROWS, megabytes: LARGEST_TABLE / 1e6 })}</p>
    </div>
  );
}
