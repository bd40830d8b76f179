import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { classOf } from '../../../shared/protocol/codes.ts';
import type { RefusalBody } from '../../../shared/refusal.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { pathTo } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { Refused } from '../rooms/message.tsx';
import { CodeEntry } from './code-entry.tsx';
import { becomeSomeoneElse } from './someone-else.ts';

const READMISSION_MS = 3000;

/** Shows that the class is closed, or that this device was removed or signed out. Whoever has it now can still get in. */
export function ShutOut({ reason, code }: { reason: RefusalBody; code: string }): VNode {
  useEffect(() => {
    if (reason.code !== 'removed') return undefined;
    const askIfReadmitted = (): Promise<unknown> =>
      requestOfRoom(code, 'about').then(
        () => location.reload(),
        () => undefined,
      );
    const timer = setInterval(askIfReadmitted, READMISSION_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Refused reason={reason} waiting={reason.code === 'closed'}>
      <CodeEntry code={code} />
      {reason.code !== 'closed' && (
        <Button onClick={() => becomeSomeoneElse(classOf(code))}>
          {reason.code === 'removed' ? t('students.someoneElse') : t('students.joinWithoutCode')}
        </Button>
      )}
      <a class="button quiet" href={pathTo('/')}>
        {t('rooms.goToOpenRoom')}
      </a>
    </Refused>
  );
}
