import camera from 'icon:lucide/camera';
import image from 'icon:lucide/image';
import clip from 'icon:lucide/paperclip';
import screen from 'icon:lucide/presentation';
import trash from 'icon:lucide/trash-2';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Figure, Snapshot } from '../../../shared/protocol/evidence.ts';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { fileName } from '../../controls/file-name.ts';
import { TextField } from '../../controls/form.tsx';
import { save } from '../../controls/save.ts';
import { attempt, showError } from '../../controls/toasts.tsx';
import { attachSnapshot, questionForSnapshot } from '../questions/into-answer.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { changeKept, type Kept, kept, MOST_KEPT, nameOf, snapshotsAreOnlyInTab } from './kept.ts';
import { pictureOf } from './picture.tsx';
import { SnapshotView } from './snapshot-view.tsx';
import { takeSnapshot } from './taking.ts';

const LONGEST_CAPTION = 300;

const opened = signal<number | undefined>(undefined);

function open(id: number | undefined): void {
  opened.value = id;
}

/** A button that takes a snapshot. Set `alone` if the figure is not of the board on screen, to leave the board out. */
export function TakeSnapshot({ figure, alone }: { figure: Figure; alone?: boolean }): VNode {
  const room = useRoom();
  const wanted = questionForSnapshot(room);
  const take = async (use: (snapshot: Kept) => unknown): Promise<unknown> => {
    if (kept.value.length >= MOST_KEPT) return showError(t('snapshots.limitReached', { count: MOST_KEPT }));
    const snapshot = { ...(await takeSnapshot(room, figure, !alone)), id: Date.now() };
    changeKept((all) => [snapshot, ...all]);
    return use(snapshot);
  };
  return (
    <>
      {wanted && (
        <Button kind="primary" icon={clip} onClick={() => take((snapshot) => attachSnapshot(room, wanted, snapshot))}>
          {t('questions.useInAnswer')}
        </Button>
      )}
      <Button icon={camera} onClick={() => take(({ id }) => open(id))}>
        {t('common.snapshot')}
      </Button>
    </>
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
  const { address } = room.view.value;
  const { id } = snapshot;
  const wanted = questionForSnapshot(room);
  const attach = (asked: Asked): Promise<void> => {
    open(undefined);
    return attachSnapshot(room, asked, snapshot);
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
          <Button kind="primary" onClick={() => attach(wanted)}>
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
