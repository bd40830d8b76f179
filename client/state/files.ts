import { decodeText } from '../../shared/grids/decode.ts';
import type { Result } from '../../shared/protocol/events.ts';
import { isRunFile } from '../../shared/runs/run.ts';
import { createRoom, requestOfRoom } from '../connection/api.ts';
import type { Visit } from './visit.ts';
import { reasonFor } from './workspace.ts';

/** A longer faulty file is not copied into the text box. */
const MOST_SHOWN = 200_000;

/** Loads a board for the whole room, or opens a saved run in a new one. A faulty one stays on show with its fault. */
export async function openFile({ code, workspace, frame }: Visit, source: Blob | string): Promise<void> {
  let text = typeof source === 'string' ? source : '';
  try {
    if (typeof source !== 'string') text = decodeText(new Uint8Array(await source.slice(0, MOST_SHOWN).arrayBuffer()));
    if (isRunFile(text)) return location.assign(await createRoom(source));
    const { warnings = [] }: Result = await (
      await requestOfRoom(code, `board.txt?epoch=${frame.peek().epoch}`, { method: 'PUT', body: source })
    ).json();
    workspace.boardFault.value = undefined;
    workspace.tell(['The board is loaded.', ...warnings].join(' '));
  } catch (error) {
    if (typeof source === 'string' || source.size <= MOST_SHOWN) workspace.boardText.value = text;
    workspace.boardFault.value = reasonFor(error);
    workspace.tool.value = 'files';
  }
}

export function save(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function download(visit: Visit, path: string, name: string): Promise<void> {
  return visit.workspace.attempt(async () => save(name, await (await requestOfRoom(visit.code, path)).blob()));
}
