import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LONGEST_STUDENT_NAME } from '../../../shared/protocol/students.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { recall } from '../../connection/memory.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { personal } from '../../connection/profile.ts';
import { Button } from '../../controls/button.tsx';
import { OneFieldForm } from '../../controls/one-field-form.tsx';
import { useRoom } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';

/** The name that waits for a host. The server forgets it when the connection drops, so it is then sent again. */
const asked = roomSignal<string | undefined>(() => undefined);

export function SignInForm({ focused }: { focused?: boolean }): VNode {
  const room = useRoom();
  const { signIn } = room.view.value;
  const [byCode, setByCode] = useState(false);
  const send = async (fields: { name: string } | { code: string }): Promise<string | undefined> => {
    const reply = await room.ask({ type: 'signIn', ...fields });
    asked.value = reply.ok && reply.waiting && 'name' in fields ? fields.name : undefined;
    return reply.ok ? undefined : inWords(reply.error);
  };
  const withdraw = (): unknown => {
    asked.value = undefined;
    return room.send({ type: 'declineSignIn' });
  };
  useEffect(() => {
    const name = asked.value;
    if (signIn === 'declined') asked.value = undefined;
    else if (name && room.live.value && signIn?.startsWith('needed')) void send({ name });
  }, [signIn, room.live.value]);

  const otherWay = !SINGLE_FILE && (
    <Button kind="quiet" onClick={() => setByCode(!byCode)}>
      {byCode ? t('students.useName') : t('students.useCode')}
    </Button>
  );
  if (byCode)
    return (
      <div class="stack sign-in">
        <OneFieldForm
          key="code"
          label={t('students.yourCode')}
          action={t('students.signIn')}
          focused
          isCode
          onSubmit={(code) => send({ code })}
        />
        {otherWay}
      </div>
    );
  if (signIn === 'waiting')
    return (
      <div class="stack sign-in">
        <p class="news" role="status">
          {t('students.waitingForHost')}
        </p>
        <div class="row">
          <Button onClick={withdraw}>{t('students.changeName')}</Button>
          {otherWay}
        </div>
      </div>
    );
  return (
    <div class="stack sign-in">
      {signIn === 'declined' && (
        <p class="news" role="status">
          {t('students.declined')}
        </p>
      )}
      <OneFieldForm
        key="name"
        label={t('people.yourName')}
        action={t('students.signIn')}
        initial={SINGLE_FILE ? recall(personal('name')) : undefined}
        longest={LONGEST_STUDENT_NAME}
        focused={focused}
        onSubmit={(name) => send({ name })}
      />
      <p class="hint">{t('students.nameHint')}</p>
      {otherWay}
    </div>
  );
}
