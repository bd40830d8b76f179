// Tracks which of the teacher's lessons is open for editing.

import { signal } from '@preact/signals';
import { recall, remember } from '../../connection/memory.ts';
import { showTool } from '../room/open-tool.ts';

export const writing = signal(recall('writing'));

export function setWriting(id: string | undefined): void {
  writing.value = id;
  remember('writing', id);
  showTool(id ? 'write' : undefined);
}
