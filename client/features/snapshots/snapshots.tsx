import camera from 'icon:lucide/camera';
import image from 'icon:lucide/image';
import screen from 'icon:lucide/presentation';
import trash from 'icon:lucide/trash-2';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { kindOf } from '../../../shared/lessons/question.ts';
import type { Figure, Snapshot } from '../../../shared/protocol/evidence.ts';
import { t } from '../../../shared/text/message.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { fileName } from '../../controls/file-name.ts';
import { TextField } from '../../controls/form.tsx';
import { save } from '../../controls/save.ts';
import { attempt, showError } from '../../controls/toasts.tsx';
import { Allowed } from '../room/allowed.tsx';
import { showAnswers } from '../room/open-tool.ts';
import { type RoomClient, useRoom } from '../room/room-client.ts';
import { attachmentFor } from './attaching.ts';
import { changeKept, type Kept, kept, MOST_KEPT, nameOf, snapshotsAreOnlyInTab } from './kept.ts';
import { pictureOf } from './picture.tsx';
import { SnapshotView } from './snapshot-view.tsx';
import { takeSnapshot } from './taking.ts';

const LONGEST_CAPTION = 300;

const opened = signal<number | undefined>(undefined);

function open(id: number | undefined): void {
  opened.value = id;
}

export interface SnapshotProps {
  figure: Figure;
  /** Set if the figure is not of the board on screen, to leave the board out. */
  alone?: boolean;
}

/** Takes a snapshot and keeps it in this browser, or says that there is no room for it. */
export async function keepSnapshot(room: RoomClient, { figure, alone }: SnapshotProps): Promise<Kept | undefined> {
  if (kept.value.length >= MOST_KEPT) return void showError(t('snapshots.limitReached', { count: MOST_KEPT }));
  const snapshot = { ...(await takeSnapshot(room, figure, !alone)), id: Date.now() };
  changeKept((all) => [snapshot, ...all]);
  return snapshot;
}

export function TakeSnapshot(props: SnapshotProps): VNode {
  const room = useRoom();
  return (
    <Button icon={camera} onClick={async () => open((await keepSnapshot(room, props))?.id)}>
      {t('common.snapshot')}
    </Button>
  );
}

export function Snapshots(): VNode | null {
  const all = kept.value;
  const shown = all.find(({ id }) => id === opened.value);
  if (all.length === 0) return null;
  return (
    <>
      <details class="group">
        <summary>{t('snapshots.yourSnapshotsCount', { count: all.length })}</summary>
        <div class="stack">
          {all.map((snapshot) => (
            <Button key={snapshot.id} kind="quiet" onClick={() => open(snapshot.id)}>
              <bdi>{nameOf(snapshot)}</bdi>
            </Button>
          ))}
        </div>
      </details>
      {shown && <SnapshotDialog snapshot={shown} />}
    </>
  );
}

function SnapshotDialog({ snapshot }: { snapshot: Kept }): VNode {
  const room = useRoom();
  const { address, questions, answers, you } = room.view.value;
  const { id } = snapshot;
  const wanted = questions.find(
    (one) => one.state === 'open' && kindOf(one.question).isFreeText && !answers[one.id] && !you.host,
  );
  const attach = (question: number): void => {
    attachmentFor(room, question)[1](id);
    open(undefined);
    showAnswers();
  };
  const download = async (): Promise<void> => {
    const picture = await pictureOf(snapshot, address);
    if (picture) save(fileName([snapshot.caption.slice(0, 40) || snapshot.figure.title], 'png'), picture);
    else showError(t('common.pictureFailed'));
  };
  const setCaption = (caption: string): void =>
    changeKept((all) => all.map((one) => (one.id === id ? { ...one, caption } : one)));
  return (
    <Dialog title={t('common.snapshot')} wide onClose={() => open(undefined)}>
      <TextField
        label={t('snapshots.caption')}
        longest={LONGEST_CAPTION}
        value={snapshot.caption}
        onChange={setCaption}
      />
      <div class="row">
        {wanted && (
          <Button kind="primary" onClick={() => attach(wanted.id)}>
            {t('snapshots.attachToAnswer')}
          </Button>
        )}
        <Button kind={wanted ? undefined : 'primary'} icon={image} onClick={() => attempt(download)}>
          {t('snapshots.downloadThePicture')}
        </Button>
        <ShowSnapshot snapshot={snapshot} />
        <ConfirmButton
          icon={trash}
          label={t('snapshots.deleteThisSnapshot')}
          question={t('snapshots.confirmDelete')}
          onClick={() => changeKept((all) => all.filter((one) => one.id !== id))}
        />
      </div>
      <p class={snapshotsAreOnlyInTab() ? 'storage-warning' : 'hint'}>
        {snapshotsAreOnlyInTab() ? t('snapshots.onlyInThisTab') : t('snapshots.storageNote')}
        {snapshot.link && ` ${t('snapshots.linkPrivacyNote')}`}
        {snapshot.board && !snapshot.link && !SINGLE_FILE && ` ${t('snapshots.linkFailed')}`}
      </p>
      <SnapshotView snapshot={snapshot} />
    </Dialog>
  );
}

export function ShowSnapshot({ snapshot }: { snapshot: Snapshot }): VNode {
  const room = useRoom();
  return (
    <Allowed to="showSnapshot" class="contents">
      <Button icon={screen} onClick={() => room.send({ type: 'showSnapshot', snapshot })}>
        {t('snapshots.showOnProjector')}
      </Button>
      {room.view.value.exhibits.snapshot > 0 && (
        <Button onClick={() => room.send({ type: 'showSnapshot', snapshot: null })}>
          {t('snapshots.clearTheProjector')}
        </Button>
      )}
    </Allowed>
  );
}
