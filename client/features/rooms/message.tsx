import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal, RefusalBody, RefusalCode } from '../../../shared/refusal.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { spriteOf } from '../../board/sprites.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { pathTo, roomPath, SINGLE_FILE } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { LanguageButton } from '../language/language.tsx';
import { JoinForm } from './join-form.tsx';

const HEADINGS: Partial<Record<RefusalCode, string>> = {
  'unknown-room': t('rooms.roomNotFound'),
  'not-found': t('rooms.runNotFound'),
  removed: t('rooms.youWereRemoved'),
  'signed-out': t('students.signedOut'),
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

/** A page that shows a message under the fox, in place of a room. */
export function MessagePage({ title, children }: { title: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <main class="message">
      <img src={spriteOf('fox')} alt="" />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

interface RefusedProps {
  reason: RefusalBody;
  heading?: string;
  waiting?: boolean;
  /** The ways on, in place of the usual ones. */
  children?: ComponentChildren;
}

/** Shows why this screen is not in the room, and where it can go. */
export function Refused({ reason, heading, waiting, children }: RefusedProps): VNode {
  return (
    <MessagePage title={heading ?? HEADINGS[reason.code] ?? t('rooms.joinFailed')}>
      <p role="alert">
        {inWords(reason)}
        {waiting && ` ${t('rooms.retryingJoin')}`}
      </p>
      {reason.code === 'outdated' ? (
        <Button kind="primary" onClick={() => location.reload()}>
          {t('rooms.reload')}
        </Button>
      ) : (
        (children ?? <WaysIn />)
      )}
      <LanguageButton />
    </MessagePage>
  );
}

/** Shows that a team's room is gone. It offers the way back to the class only once it knows that the class is there. */
export function TeamGone({ reason, classCode }: { reason: RefusalBody; classCode: string }): VNode {
  const [hasClass, setHasClass] = useState<boolean | undefined>(undefined);
  useEffect(() => {
    requestOfRoom(classCode, 'about').then(
      () => setHasClass(true),
      (error: Refusal) => setHasClass(error.code !== 'unknown-room'),
    );
  }, []);
  if (hasClass === undefined) return <Waiting title={t('screens.joiningTheRoom')} />;
  if (!hasClass) return <Refused reason={reason} />;
  return (
    <Refused reason={reason} heading={t('rooms.teamNotHere')}>
      <a class="button primary" href={roomPath(classCode)}>
        {t('common.backToClass')}
      </a>
    </Refused>
  );
}

/** Shows the page that the next person finds after "Leave this device". */
export function Left(): VNode {
  return (
    <MessagePage title={t('rooms.leftDevice')}>
      <WaysIn />
      <LanguageButton />
    </MessagePage>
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
