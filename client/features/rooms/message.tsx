import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RefusalBody, RefusalCode } from '../../../shared/refusal.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { spriteOf } from '../../board/sprites.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { pathTo, roomPath, SINGLE_FILE } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { LanguageButton } from '../language/language.tsx';
import { JoinForm } from './join-form.tsx';

const READMISSION_MS = 3000;

const HEADINGS: Partial<Record<RefusalCode, string>> = {
  'unknown-room': t('rooms.roomNotFound'),
  'not-found': t('rooms.runNotFound'),
  removed: t('rooms.youWereRemoved'),
  closed: t('rooms.roomClosed'),
  outdated: t('rooms.newVersion'),
  limit: t('rooms.full'),
};

export function Waiting({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <main class="message">
      <div class="spinner" />
      <h1>{title}</h1>
      {children && <p role="status">{children}</p>}
    </main>
  );
}

/** Shows why this screen is not in the room, and where it can go. */
export function Refused({
  reason,
  classCode,
  waiting,
}: {
  reason: RefusalBody;
  classCode?: string;
  waiting?: boolean;
}): VNode {
  return (
    <main class="message">
      <img src={spriteOf('fox')} alt="" />
      <h1>{classCode ? t('rooms.teamNotHere') : (HEADINGS[reason.code] ?? t('rooms.joinFailed'))}</h1>
      <p role="alert">
        {inWords(reason)}
        {waiting && ` ${t('rooms.retryingJoin')}`}
      </p>
      {reason.code === 'outdated' ? (
        <Button kind="primary" onClick={() => location.reload()}>
          {t('rooms.reload')}
        </Button>
      ) : classCode ? (
        <a class="button primary" href={roomPath(classCode)}>
          {t('common.backToClass')}
        </a>
      ) : (
        <WaysIn />
      )}
      <LanguageButton />
    </main>
  );
}

/** Shows the page that the next person finds after "Leave this device". */
export function Left(): VNode {
  return (
    <main class="message">
      <img src={spriteOf('fox')} alt="" />
      <h1>{t('rooms.leftDevice')}</h1>
      <WaysIn />
      <LanguageButton />
    </main>
  );
}

function WaysIn(): VNode {
  return (
    <>
      {!SINGLE_FILE && <JoinForm />}
      <a class="button quiet" href={pathTo('/')}>
        {t('rooms.goToOpenRoom')}
      </a>
    </>
  );
}

/** Shows that this person was removed, and polls to see whether the host has let them back in. */
export function Removed({ reason, code }: { reason: RefusalBody; code: string }): VNode {
  useEffect(() => {
    const ask = (): Promise<unknown> =>
      requestOfRoom(code, 'about').then(
        () => location.reload(),
        () => undefined,
      );
    const timer = setInterval(ask, READMISSION_MS);
    return () => clearInterval(timer);
  }, []);
  return <Refused reason={reason} />;
}
