import type { Identity } from '../../../protocol/view.ts';
import type { Context } from '../../core/classroom.ts';
import { identify } from '../../core/participants.ts';
import { hostOnly } from '../../core/permissions.ts';
import { keys, type Participant, under } from '../../storage/records.ts';

const MOST_ABSENTEES = 500;

/** Lists those who have joined the class but are not here now, apart from anyone removed. Only a host may ask. */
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
