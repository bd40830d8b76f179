// The graph's view of real data: first their choice, and then the data beside the run.

import type { VNode } from 'preact';
import type { Model } from '../../../shared/models/model.ts';
import { isTimed } from '../../../shared/real-data/real-data.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { droppedTable, showTool } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { ChooseData } from './choose-data.tsx';
import { realDataIn, setRealData } from './chosen-data.ts';
import { DataHistograms } from './data-histogram.tsx';
import { DataOverTime } from './data-over-time.tsx';

export function RealDataView({
  model,
  rows,
  source,
}: {
  model: Model;
  rows: readonly (readonly number[])[];
  source: string;
}): VNode {
  const room = useRoom();
  const data = realDataIn(room);
  const ofStep = room.view.value.lesson?.data;
  if (!data || droppedTable.value)
    return (
      <>
        <ChooseData onChoose={(chosen) => setRealData(room, chosen)} />
        {ofStep && !droppedTable.value && (
          <Button onClick={() => setRealData(room, ofStep)}>{t('data.useLessons')}</Button>
        )}
      </>
    );
  return (
    <>
      {isTimed(data) ? (
        <DataOverTime
          key={data.name}
          data={data}
          model={model}
          rows={rows}
          source={source}
          onChange={(changed) => setRealData(room, changed)}
        />
      ) : (
        <>
          <DataHistograms data={data} />
          {model.genes ? (
            <Button onClick={() => showTool('genes')}>{t('data.besideGenes')}</Button>
          ) : (
            <p class="hint">{t('data.needsGenes')}</p>
          )}
        </>
      )}
      {data.source && (
        <p class="hint" dir="auto">
          {translated(data.source)}
        </p>
      )}
      {data.caution && (
        <p dir="auto">
          <b>{t('data.howTheyDiffer')}</b> {translated(data.caution)}
        </p>
      )}
      <div class="row">
        <Button onClick={() => setRealData(room, undefined)}>{t('data.useOther')}</Button>
      </div>
    </>
  );
}
