import back from 'icon:lucide/arrow-left';
import book from 'icon:lucide/book-open';
import enter from 'icon:lucide/log-in';
import qr from 'icon:lucide/qr-code';
import users from 'icon:lucide/users';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAIN } from '../../shared/protocol/codes.ts';
import { translated } from '../../shared/text/language.ts';
import { t } from '../../shared/text/message.ts';
import { spriteOf } from '../board/sprites.ts';
import { SINGLE_FILE } from '../connection/paths.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { lazy } from '../controls/lazy.tsx';
import { LanguageButton } from '../features/language/language.tsx';
import { isPreview, leavePreview } from '../features/lessons/preview.ts';
import { gallery } from '../features/room/open-gallery.ts';
import { showTool } from '../features/room/open-tool.ts';
import { type RoomClient, useRoom } from '../features/room/room-client.ts';
import { nameOfTeam } from '../features/room/team-name.ts';
import { NewRoomButton } from '../features/rooms/new-room.tsx';
import { hasTeachersThings } from '../features/teacher/teacher-state.ts';
import { WorldButton } from '../features/worlds/world-button.tsx';
import { GalleryDialog } from './gallery-dialog.tsx';

const Rooms = lazy(async () => (await import('../features/rooms/room-dialog.tsx')).RoomDialog);

/** Shows the top bar. `children` are the buttons that only this kind of screen has. */
export function TopBar({ children }: { children?: ComponentChildren }): VNode {
  const { code, inTeam, view } = useRoom();
  const { classroom, lesson, you } = view.value;
  return (
    <header
      class="top-bar"
      data-crowded={code === MAIN || inTeam || Boolean(children)}
      data-open-room={code === MAIN && !SINGLE_FILE}
      data-named={!lesson && !inTeam}
      data-hosting={you.host && !SINGLE_FILE}
    >
      <h1 class="brand">
        <img src={spriteOf('fox')} alt="" />
        <span>Wildlife</span>
      </h1>
      <WorldButton />
      <p class="room-name">
        <bdi>{translated(classroom.name ?? '')}</bdi>
      </p>
      {SINGLE_FILE ? children : <SharedRoomButtons>{children}</SharedRoomButtons>}
      <LanguageButton />
      {gallery.shelf.value && <GalleryDialog />}
    </header>
  );
}

/** Shows the buttons that the single file lacks, since they lead to other people or other rooms. */
function SharedRoomButtons({ children }: { children?: ComponentChildren }): VNode {
  const room = useRoom();
  const { code, inTeam } = room;
  const { people, lesson, ownBoard } = room.view.value;
  const [dialog, setDialog] = useState<'invite' | 'join' | undefined>(undefined);
  const live = room.live.value;
  const here = Math.max(1, people.filter(({ rooms }) => !inTeam || rooms.includes(code)).length);
  const isSelfPaced = room.ownBoard.value && lesson?.pace === 'own' && !ownBoard?.catchingUp;
  return (
    <>
      {isPreview(room) ? (
        <Button icon={back} kind="primary" class="compact" onClick={() => leavePreview(room)}>
          {t('screens.leaveThePreview')}
        </Button>
      ) : (
        inTeam &&
        !isSelfPaced && (
          <Button icon={back} class="compact" onClick={() => room.go(room.classCode, '#back')}>
            {t('common.backToClass')}
          </Button>
        )
      )}
      <Button icon={qr} class="room-code" title={t('screens.roomButtonHint')} onClick={() => setDialog('invite')}>
        {nameOfBoard(room) ?? (
          <b data-testid="room-code" translate={false}>
            {code}
          </b>
        )}
      </Button>
      <Button icon={users} class="presence" title={t('common.whoIsHere')} onClick={() => showTool('people')}>
        <b data-testid="viewers">{here}</b>
        <span class="roomy"> {t('screens.here')}</span>
        <span class="link" data-live={live} data-testid="connection">
          <span class="roomy">{live ? t('screens.live') : t('common.offline')}</span>
        </span>
      </Button>
      {children}
      {code === MAIN && (
        <>
          <Button icon={enter} class="to-rooms" onClick={() => setDialog('join')}>
            {hasTeachersThings() ? t('screens.rooms') : t('common.join')}
          </Button>
          <Button icon={book} class="to-lessons" onClick={() => gallery.open('lessons')}>
            {t('common.lessons')}
          </Button>
          <NewRoomButton />
        </>
      )}
      {dialog && (
        <Dialog
          title={dialog === 'invite' ? t('screens.inviteOthers') : t('screens.joinARoom')}
          onClose={() => setDialog(undefined)}
        >
          <Rooms purpose={dialog} />
        </Dialog>
      )}
    </>
  );
}

/** Returns the name of a student's or a team's board. A class's own room has none, and is shown by its code. */
function nameOfBoard({ ownBoard, view, team }: RoomClient): string | undefined {
  if (ownBoard.value) return t('screens.yourBoard');
  if (view.value.ownBoard) return t('screens.aStudentBoard');
  return team.value && nameOfTeam(team.value);
}
