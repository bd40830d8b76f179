import type { SharedView } from '../../../protocol/view.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { evidenceKeys } from './records.ts';

/** Returns the versions of the class's plot and of the shown snapshot, which tell a screen when to fetch them again. */
export function exhibitsSection(state: ClassState): SharedView['exhibits'] {
  const { pool = 0, snapshot = 0 } = state.get(evidenceKeys.exhibits) ?? {};
  return { pool, snapshot };
}
