// Loads a board or a saved run. Anything dropped or pasted waits for a press, so that a slip changes nothing.

import type { Result } from '../../../shared/protocol/events.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { createRoom, requestOfRoom } from '../../connection/api.ts';
import { isInField, leaveFor } from '../../controls/press.ts';
import { attempt, reasonFor, showError, tell } from '../../controls/toasts.tsx';
import { droppedReports, droppedTable, showTool } from '../room/open-tool.ts';
import type { RoomClient } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';
import type { Recognised } from './recognise.ts';

/** A faulty file longer than this is not copied into the text box. */
const MOST_SHOWN = 200_000;

export interface Staged {
  name: string;
  source: Blob;
}

export const stagedBoard = roomSignal<Staged | undefined>(() => undefined);
export const stagedRun = roomSignal<Staged | undefined>(() => undefined);
/** The text being typed, and what was wrong with the last board that was tried. */
export const boardText = roomSignal(() => '');
export const boardFault = roomSignal<string | undefined>(() => undefined);

async function recognise(source: Blob | string): Promise<Recognised> {
  const readers = await import('./recognise.ts').catch(() => {
    throw new Refusal('offline', 'offline.unreachable');
  });
  return readers.recognise(source);
}

export function openRun(source: Blob): Promise<void> {
  return attempt(async () => {
    const { kind } = await recognise(source);
    if (kind === 'grid' || kind === 'table' || kind === 'unknown') showError(t('files.notSavedRun'));
    else await leaveFor(await createRoom(source));
  });
}

/** Loads a board or a world for the whole room. A faulty file is shown for correction, unless text is being typed. */
export async function loadBoard(room: RoomClient, source: Blob | string): Promise<void> {
  let text = '';
  try {
    const { kind, text: read } = await recognise(source);
    text = read;
    if (kind === 'run' || kind === 'lesson')
      return stage(room, { name: t('files.savedRunName'), source: new Blob([source]) });
    if (kind === 'table') return stage(room, { name: t('files.pastedTextName'), source: new Blob([source]) });
    const path = `board.txt?epoch=${room.frame.peek().epoch}`;
    const { warningMessages = [] }: Result = await (
      await requestOfRoom(room.code, path, { method: 'PUT', body: source })
    ).json();
    boardFault.value = undefined;
    tell(
      [kind === 'world' ? t('files.worldLoaded') : t('files.boardLoaded'), ...warningMessages.map(inWords)].join(' '),
    );
  } catch (error) {
    const isTheBoards = error instanceof Refusal && /^(bad-|too-large)/.test(error.code);
    if (!isTheBoards) return showError(reasonFor(error));
    const shown = source === boardText.value || (!boardText.value.trim() && new Blob([source]).size <= MOST_SHOWN);
    if (shown) boardText.value = text;
    boardFault.value = shown ? reasonFor(error) : t('files.loadFailed', { reason: reasonFor(error) });
    showTool('load');
  }
  stagedBoard.value = undefined;
}

async function stage(room: RoomClient, staged: Staged): Promise<void> {
  // A file that cannot be read now is staged anyway, and loading it will say why.
  const kind = (await recognise(staged.source).catch(() => undefined))?.kind;
  if (kind === 'lesson')
    return attempt(async () => (await import('../lessons/opening.ts')).openLessonFile(staged.source));
  if (kind === 'table') {
    droppedTable.value = staged;
    // The lesson editor takes it instead, if that is waiting for one.
    return document.querySelector('.choose-data') ? undefined : showTool('graph');
  }
  const isRun = kind === 'run';
  const barred = isRun ? undefined : room.barredFrom('loadBoard');
  if (barred) return tell(barred);
  (isRun ? stagedRun : stagedBoard).value = staged;
  showTool(isRun ? 'files' : 'load');
}

/** Handles files and text that are dropped or pasted anywhere on the page. */
export function listenForFiles(room: RoomClient, options: AddEventListenerOptions): void {
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const reports = [...(event.dataTransfer?.files ?? [])];
    if (!room.barredFrom('mark') && reports.some(({ name }) => /\.html?$/i.test(name))) {
      droppedReports.value = reports;
      showTool('marks');
    } else void stage(room, { name: file.name, source: file });
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (isInField(event) || !text) return;
    void attempt(async () => {
      const { kind } = await recognise(text);
      if (kind !== 'unknown') await stage(room, { name: t('files.pastedTextName'), source: new Blob([text]) });
    });
  };
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    options,
  );
  addEventListener('drop', onDrop, options);
  addEventListener('paste', onPaste, options);
}
