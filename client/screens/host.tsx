import lock from 'icon:lucide/lock';
import unlock from 'icon:lucide/lock-open';
import screen from 'icon:lucide/presentation';
import type { VNode } from 'preact';
import { t } from '../../shared/text/message.ts';
import { roomPath } from '../connection/paths.ts';
import { Button } from '../controls/button.tsx';
import { Card, Scrolls } from '../controls/card.tsx';
import { Icon } from '../controls/icon.tsx';
import { lazy } from '../controls/lazy.tsx';
import { Presence } from '../features/people/presence.tsx';
import { useRoom } from '../features/room/room-client.ts';
import { storageWarning } from '../features/rooms/storage-warning.ts';
import { teacherHome } from '../features/teacher/teacher-state.ts';
import { ToTeacherPage } from '../features/teacher/to-teacher-page.tsx';
import { Desk } from './desk.tsx';
import { isNarrow } from './narrow.ts';

const ProjectorMenu = lazy(async () => (await import('../features/projector/content-menu.tsx')).HostsContentMenu);

export function HostScreen(): VNode {
  const room = useRoom();
  const { locked } = room.view.value.controls;
  const warning = storageWarning(room);
  const bar = (
    <>
      <Button
        icon={locked ? unlock : lock}
        class="compact"
        disabled={!room.live.value}
        onClick={() => room.send({ type: 'lock', locked: !locked })}
      >
        {locked ? t('screens.unlock') : t('screens.lock')}
      </Button>
      {!isNarrow.value && (
        <div class="projector-menu">
          <ProjectorMenu />
        </div>
      )}
      <a class="button to-projector" href={roomPath(room.code, true)} target="_blank" rel="noopener">
        <Icon src={screen} />
        <span>{t('screens.projector')}</span>
      </a>
    </>
  );
  return (
    <Desk bar={bar}>
      <Card title={t('common.whoIsHere')}>
        <Scrolls>
          {warning && (
            <p class="storage-warning">
              {warning} {t('rooms.findHostLinkHint')}
            </p>
          )}
          {teacherHome.value?.linkSaved === false && <ToTeacherPage />}
          <Presence />
        </Scrolls>
      </Card>
    </Desk>
  );
}
