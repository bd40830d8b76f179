// Tracks which of the teacher's lessons is open for editing, and which of its steps.

import { signal } from '@preact/signals';
import { recall, remember } from '../../connection/memory.ts';
import { showTool } from '../room/open-tool.ts';

export const writing = signal(recall('writing'));

export const openStep = signal<number | undefined>(0);

/** True while the screen shows the student's view of the open step beside the editor, so that the editor need not. */
export const hasPreviewBeside = signal(false);

export function setWriting(id: string | undefined, step = 0): void {
  writing.value = id;
  openStep.value = step;
  remember('writing', id);
  showTool(id ? 'write' : undefined);
}
