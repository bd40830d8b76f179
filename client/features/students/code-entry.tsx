// Signs a device in with a student's code from outside the class, which may be closed to it.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { classOf } from '../../../shared/protocol/codes.ts';
import { TOKEN_HEADER } from '../../../shared/protocol/constants.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { randomDigits } from '../../connection/identity.ts';
import { clearFragment } from '../../connection/memory.ts';
import { roomPath } from '../../connection/paths.ts';
import { OneFieldForm } from '../../controls/one-field-form.tsx';
import { reasonFor } from '../../controls/toasts.tsx';
import { MessagePage, Waiting } from '../rooms/message.tsx';
import { becomeSomeoneElse } from './someone-else.ts';

/** The code is tried as a new device, so that a wrong one leaves this browser as it was. */
const freshToken = randomDigits(32);

async function signInWithCode(classCode: string, code: string): Promise<string | undefined> {
  const init = { method: 'POST', body: JSON.stringify({ code }), headers: { [TOKEN_HEADER]: freshToken } };
  return requestOfRoom(classCode, 'sign-in', init).then(() => void becomeSomeoneElse(classCode, freshToken), reasonFor);
}

export function CodeEntry({ code }: { code: string }): VNode {
  return (
    <OneFieldForm
      label={t('students.yourCode')}
      action={t('students.signIn')}
      isCode
      onSubmit={(typed) => signInWithCode(classOf(code), typed)}
    />
  );
}

/** Opens the link on a student's card. */
export function CardArrival({ code, studentCode }: { code: string; studentCode: string }): VNode {
  const [fault, setFault] = useState<string | undefined>(undefined);
  useEffect(() => {
    // The code leaves the address at once, since the browser's history would keep it for the next user.
    clearFragment();
    void signInWithCode(classOf(code), studentCode).then(setFault);
  }, []);
  if (!fault) return <Waiting title={t('screens.joiningTheRoom')} />;
  return (
    <MessagePage title={t('students.cardFailed')}>
      <p role="alert">{fault}</p>
      <CodeEntry code={code} />
      <a class="button quiet" href={roomPath(classOf(code))}>
        {t('students.joinWithoutCode')}
      </a>
    </MessagePage>
  );
}
