import type { Identity } from '../../../protocol/view.ts';
import type { Context } from '../../core/classroom.ts';
import { identify } from '../../core/participants.ts';
import { hostOnly } from '../../core/permissions.ts';
import { keys, type Participant, under } from '../../storage/records.ts';

const MOST_ABSENTEES = 500;

/** Those who have been in the class and are not here now, or removed. It is for the host alone. */
export async function absentees(context: Context): Promise<Identity[]> {
  const refusal = hostOnly(context);
  if (refusal) throw refusal;
  const { state, participants } = context.classroom;
  const absent: Identity[] = [];
  for await (const entry of state.entries(under(keys.participant('')))) {
    const participant = state.decode<Participant>(entry);
    if (
      !participant ||
      participants.viewersOf(participant.id).length > 0 ||
      state.record.removed.includes(participant.id)
    )
      continue;
    if (absent.push(identify(state, participant)) === MOST_ABSENTEES) break;
  }
  return absent.sort((a, b) => a.name.localeCompare(b.name));
}
