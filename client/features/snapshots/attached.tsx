import type { VNode } from 'preact';
import type { Snapshot } from '../../../shared/protocol/evidence.ts';
import { t } from '../../../shared/text/message.ts';
import { SelectField } from '../../controls/form.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { kept, nameOf } from './kept.ts';
import { SnapshotView } from './snapshot-view.tsx';
import { ShowSnapshot } from './snapshots.tsx';

export function Attached({ name }: { name: string }): VNode {
  const { data: snapshot, fault } = useFetched<Snapshot>(`attachments/${name}`, name);
  // The snapshot's link is hidden during a prediction, since it would let the board be played on.
  const { predicting } = useRoom().view.value;
  if (!snapshot) return <p class="hint">{fault}</p>;
  return (
    <div class="stack details">
      <SnapshotView snapshot={predicting ? { ...snapshot, link: undefined } : snapshot} />
      <div class="row">
        <ShowSnapshot snapshot={snapshot} />
      </div>
    </div>
  );
}

interface AttachProps {
  /** `attached` says whether a snapshot has been sent, and `waiting` is the id of one that will go with the answer. */
  attached: boolean;
  waiting: number | undefined;
  onChoose(id: number | undefined): void;
}

export function Attach({ attached, waiting, onChoose }: AttachProps): VNode | null {
  if (kept.value.length === 0 && !attached) return null;
  const options = [
    ...(attached ? [{ value: 'same', label: t('snapshots.currentAttachment') }] : []),
    { value: '', label: t('common.none') },
    ...kept.value.map((snapshot) => ({ value: String(snapshot.id), label: nameOf(snapshot) })),
  ];
  const value = waiting === undefined ? (attached ? 'same' : '') : String(waiting);
  return (
    <SelectField
      label={t('snapshots.attachASnapshot')}
      value={value}
      options={options}
      onChange={(id) => id !== 'same' && onChoose(id ? Number(id) : undefined)}
    />
  );
}
