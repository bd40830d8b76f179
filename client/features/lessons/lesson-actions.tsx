import saveIcon from 'icon:lucide/download';
import eye from 'icon:lucide/eye';
import plus from 'icon:lucide/plus';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { LONGEST_ROOM_NAME } from '../../../shared/protocol/constants.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { createRoom } from '../../connection/api.ts';
import { roomPath, SINGLE_FILE } from '../../connection/paths.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { fileName } from '../../controls/file-name.ts';
import { TextField } from '../../controls/form.tsx';
import { leaveFor } from '../../controls/press.ts';
import { rich } from '../../controls/rich.ts';
import { save } from '../../controls/save.ts';
import { attempt } from '../../controls/toasts.tsx';
import { Allowed } from '../room/allowed.tsx';
import { putLesson } from '../room/fetching.ts';
import { gallery } from '../room/open-gallery.ts';
import { showTool } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { DownloadCopy } from '../single-file/copy.tsx';
import { roomOfLesson } from '../single-file/saved-work.ts';
import { Preparing } from './preparing.tsx';
import { startPreview } from './preview.ts';

/**
 * Shows the actions for a finished lesson. `edited` marks a new version of this room's own lesson, and `children` are
 * extra buttons.
 */
export function LessonActions({
  lesson,
  edited,
  onTaught,
  children,
}: {
  lesson: Lesson;
  edited?: boolean;
  onTaught?(): void;
  children?: ComponentChildren;
}): VNode {
  const room = useRoom();
  const [name, setName] = useState('');
  const [made, setMade] = useState<{ name: string; path: string }[]>([]);
  const make = async (): Promise<void> => {
    const path = await createRoom(JSON.stringify({ lesson, name }));
    setMade([...made, { name: name.trim() || translated(lesson.title), path }]);
    setName('');
  };
  const teachHere = async (): Promise<void> => {
    await putLesson(room.code, lesson);
    onTaught?.();
    gallery.close();
    showTool(undefined);
  };
  const saveFile = (): void =>
    save(
      fileName([t('lessons.fileName'), translated(lesson.title)], 'json'),
      new Blob([`${JSON.stringify(lesson, null, 2)}\n`], { type: 'application/json' }),
    );
  const downloads = (
    <>
      {children}
      <Button icon={saveIcon} onClick={saveFile}>
        {t('lessons.download')}
      </Button>
      <DownloadCopy lesson={lesson} />
    </>
  );
  if (SINGLE_FILE) {
    const begin = async (): Promise<void> => leaveFor(roomPath(await roomOfLesson(lesson)));
    return (
      <div class="row">
        <Button kind="primary" onClick={() => attempt(begin)}>
          {t('singleFile.doLesson')}
        </Button>
        {downloads}
      </div>
    );
  }
  return (
    <div class="stack">
      <div class="row bottoms">
        <TextField label={t('lessons.roomNameField')} longest={LONGEST_ROOM_NAME} value={name} onChange={setName} />
        <Button kind="primary" icon={plus} onClick={() => attempt(make)}>
          {t('lessons.makeARoom')}
        </Button>
      </div>
      {made.length > 0 && (
        <div class="row news" role="status">
          <b>{made.length > 1 ? t('lessons.roomsReady') : t('lessons.roomReady')}</b>
          {made.map(({ name: named, path }) => (
            <a key={path} class="button primary" href={path}>
              <span>{rich('common.openNamed', { name: <bdi>{named}</bdi> })}</span>
            </a>
          ))}
        </div>
      )}
      <Preparing />
      <div class="row">
        <Allowed to="setLesson" class="contents">
          {room.view.value.lesson ? (
            <ConfirmButton question={t('lessons.confirmReplaceLesson')} onClick={() => attempt(teachHere)}>
              {edited ? t('lessons.teachAgain') : t('lessons.teachInThisRoom')}
            </ConfirmButton>
          ) : (
            <Button onClick={() => attempt(teachHere)}>{t('lessons.teachInThisRoom')}</Button>
          )}
        </Allowed>
        <Button icon={eye} onClick={() => attempt(() => startPreview(room, lesson))}>
          {t('lessons.previewAsStudent')}
        </Button>
        {downloads}
      </div>
    </div>
  );
}
