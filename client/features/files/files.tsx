import text from 'icon:lucide/file-text';
import picture from 'icon:lucide/image';
import type { VNode } from 'preact';
import { clamp } from '../../../shared/clamp.ts';
import { writeGrid } from '../../../shared/grids/write.ts';
import { populationsColumns, populationsRow } from '../../../shared/runs/tables.ts';
import { t } from '../../../shared/text/message.ts';
import type { Table } from '../../../shared/text/table.ts';
import { drawBoard } from '../../board/artwork.ts';
import { boardPictureOf } from '../../board/board-picture.ts';
import { canvasOf } from '../../board/pen.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { FilePicker } from '../../controls/file-picker.tsx';
import { save } from '../../controls/save.ts';
import { TableDownload } from '../../controls/table-download.tsx';
import { showError } from '../../controls/toasts.tsx';
import { fetchCounts } from '../graph/exact-counts.ts';
import { downloadName } from '../room/fetching.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { RunSharing } from '../runs/run-sharing.tsx';
import { openRun, stagedRun } from './loading.ts';
import { StagedFile } from './staged-file.tsx';

const PICTURE_PIXELS = 2000;

export function Files(): VNode {
  const room = useRoom();
  return (
    <div class="sections">
      <StagedFile staged={stagedRun} action={t('files.openInNewRoom')} onUse={openRun} />
      <Section title={t('files.download')}>
        <div class="row">
          <TableDownload
            label={t('download.populations')}
            disabled={!room.live.value}
            name={() => downloadName(room, room.run.value.id, '-populations')}
            table={(extension) => fetchPopulations(room, extension === 'xlsx')}
          />
          <Button icon={picture} onClick={() => savePicture(room)}>
            {t('files.picturePng')}
          </Button>
          <Button icon={text} onClick={() => saveText(room)}>
            {t('files.boardText')}
          </Button>
        </div>
        <RunSharing key={room.run.value.id} run={room.run.value.id} />
      </Section>
      <Section title={t('files.openSavedRun')}>
        <div class="row">
          <FilePicker onPick={openRun}>{t('files.chooseRunFile')}</FilePicker>
        </div>
        <p class="hint">{t('files.openRunHelp')}</p>
      </Section>
    </div>
  );
}

async function fetchPopulations({ code, frame }: RoomClient, allSeries: boolean): Promise<Table> {
  const { model, run } = frame.value;
  const counts = await fetchCounts(code, run.id, 0);
  return {
    columns: populationsColumns(model, allSeries),
    rows: counts.map((row, tick) => populationsRow(model, tick, row, allSeries)),
  };
}

function boardName(room: RoomClient, extension: string): Promise<string> {
  return downloadName(room, room.run.value.id, `-tick-${room.tick.value}.${extension}`);
}

async function saveText(room: RoomClient): Promise<void> {
  const contents = new Blob([writeGrid(room.frame.value.world.grid())], { type: 'text/plain' });
  save(await boardName(room, 'txt'), contents);
}

function savePicture(room: RoomClient): void {
  const { model, world } = room.frame.value;
  const side = clamp(Math.floor(PICTURE_PIXELS / world.size), 16, 160);
  const pen = canvasOf(world.size * side);
  const name = boardName(room, 'png');
  drawBoard(pen, boardPictureOf(model, world), side);
  pen.canvas.toBlob(async (blob) => (blob ? save(await name, blob) : showError(t('common.pictureFailed'))));
}
