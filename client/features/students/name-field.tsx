import type { VNode } from 'preact';
import { LONGEST_STUDENT_NAME } from '../../../shared/protocol/students.ts';
import type { Identity } from '../../../shared/protocol/view.ts';
import { useDraft } from '../../controls/draft.ts';
import { DraftInput, Fault } from '../../controls/fields.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';

/** The number that tells namesakes apart is the server's to give, so it is not part of the name that is edited. */
export const withoutNamesakeNumber = (name: string): string => name.replace(/ \(\d+\)$/, '');

export function NameField({
  person,
  label,
  onDone,
}: {
  person: Pick<Identity, 'id' | 'name'>;
  label: string;
  onDone?(): void;
}): VNode {
  const room = useRoom();
  const draft = useDraft(withoutNamesakeNumber(person.name), async (name) => {
    const reply = await room.ask({ type: 'rename', name, participant: person.id });
    if (reply.ok) onDone?.();
    return reply;
  });
  return (
    <Allowed to="rename" explained>
      <DraftInput draft={draft} label={label} maxLength={LONGEST_STUDENT_NAME} focused={onDone !== undefined} />
      <Fault text={draft.fault} />
    </Allowed>
  );
}
