import type { SharedView } from '../../../protocol/view.ts';
import { inWords } from '../../../text/message.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';

/** Returns the run that is laid over a room's chart for comparison. */
export function overlaySection(state: ClassState, code: string): SharedView['overlay'] {
  const overlay = state.get(keys.overlay(code));
  if (!overlay) return null;
  return { model: overlay.model, chart: overlay.chart, label: inWords(overlay.label), labelMessage: overlay.label };
}
