import type { VNode } from 'preact';
import { LONGEST_NAME } from '../../../shared/protocol/constants.ts';
import type { Identity } from '../../../shared/protocol/view.ts';
import { t } from '../../../shared/text/message.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { useDraft } from '../../controls/draft.ts';
import { DraftInput, Fault } from '../../controls/fields.tsx';
import { rich } from '../../controls/rich.ts';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';

export function NameField({ person, label, onDone }: { person: Identity; label: string; onDone?(): void }): VNode {
  const room = useRoom();
  const draft = useDraft(person.name, async (name) => {
    const answer = await room.ask({ type: 'rename', name, participant: person.id });
    if (answer.ok) onDone?.();
    return answer;
  });
  return (
    <Allowed to="rename" explained>
      <DraftInput draft={draft} label={label} maxLength={LONGEST_NAME} focused={onDone !== undefined} />
      <Fault text={draft.fault} />
    </Allowed>
  );
}

/** Shows the name that a student's answers go under, with a field to change it. */
export function Signature(): VNode | null {
  const room = useRoom();
  const { people, you } = room.view.value;
  const self = people.find(({ id }) => id === you.id);
  if (SINGLE_FILE || !self || room.barredFrom('rename')) return null;
  return (
    <details class="group">
      <summary>
        <span>{rich('people.answeringAs', { name: <bdi>{self.name}</bdi> })}</span>
      </summary>
      <NameField person={self} label={t('people.yourName')} />
    </details>
  );
}
