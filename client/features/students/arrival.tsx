// What a browser shows before it joins a class, if it may not be the student that it was.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { classOf } from '../../../shared/protocol/codes.ts';
import type { Whoami } from '../../../shared/protocol/students.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { noteActivity } from '../../connection/last-active.ts';
import { Button } from '../../controls/button.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { rich } from '../../controls/rich.ts';
import { LanguageButton } from '../language/language.tsx';
import { MessagePage, Waiting } from '../rooms/message.tsx';
import { becomeSomeoneElse } from './someone-else.ts';

export const CardArrival = lazy(async () => (await import('./code-entry.tsx')).CardArrival);

const RETRY_MS = 1000;
const PASSING: readonly string[] = ['offline', 'unavailable', 'store-failed', 'too-fast'];

/** Asks the server who this device is. If the class refuses to say, joining it will show why. */
async function whoIsHere(classCode: string): Promise<Whoami | undefined> {
  for (;;) {
    try {
      return await (await requestOfRoom(classCode, 'whoami')).json();
    } catch (error) {
      if (error instanceof Refusal && !PASSING.includes(error.code)) return undefined;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** Asks whether this is still the same student. Nothing of theirs is fetched, and they are not marked present, until they say so. */
export function StillYou({ code, onSame }: { code: string; onSame(): void }): VNode {
  const classCode = classOf(code);
  const [name, setName] = useState<string | undefined>(undefined);
  const goOn = (): void => {
    noteActivity(classCode);
    onSame();
  };
  useEffect(
    () => void whoIsHere(classCode).then((who) => (who?.student && !who.host ? setName(who.student) : goOn())),
    [],
  );
  if (name === undefined) return <Waiting title={t('screens.joiningTheRoom')} />;
  return (
    <MessagePage title={rich('students.areYouStill', { name: <bdi>{name}</bdi> })}>
      <Button kind="primary" onClick={goOn}>
        {t('students.stillMe')}
      </Button>
      <Button onClick={() => becomeSomeoneElse(classCode)}>{t('students.someoneElse')}</Button>
      <LanguageButton />
    </MessagePage>
  );
}
