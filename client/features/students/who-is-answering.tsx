import './students.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAIN } from '../../../shared/protocol/codes.ts';
import { spacedStudentCode } from '../../../shared/protocol/students.ts';
import { t } from '../../../shared/text/message.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { rich } from '../../controls/rich.ts';
import { useRoom } from '../room/room-client.ts';
import { CodeEntry } from './code-entry.tsx';
import { SignInForm } from './sign-in-form.tsx';
import { becomeSomeoneElse } from './someone-else.ts';

/** Asks a student who they are, or shows whose name their work goes under. `explained` says why there is no name to give. */
export function WhoIsAnswering({ explained }: { explained?: boolean }): VNode | null {
  const room = useRoom();
  const { student, signIn } = room.view.value;
  // The code is not shown unasked, since the next student at a shared device opens this to sign in.
  const [isCodeShown, showCode] = useState(false);
  if (signIn) return <SignInForm />;
  if (!student && !explained) return null;
  if (!student || room.classCode === MAIN)
    return (
      <div class="stack">
        <p class="hint">{room.barredFrom('rename')}</p>
        {room.classCode !== MAIN && <CodeEntry code={room.code} />}
      </div>
    );
  return (
    <details class="group" open={explained}>
      <summary>
        <span>{rich('students.answeringAs', { name: <bdi>{student.name}</bdi> })}</span>
      </summary>
      <div class="stack">
        {isCodeShown && (
          <p role="status">
            {rich('students.yourCodeIs', {
              code: (
                <b class="student-code" translate={false}>
                  {spacedStudentCode(student.code)}
                </b>
              ),
            })}
          </p>
        )}
        <div class="row">
          <Button onClick={() => becomeSomeoneElse(room.classCode)}>{t('students.someoneElse')}</Button>
          {!SINGLE_FILE && (
            <Button kind="quiet" pressed={isCodeShown} onClick={() => showCode(!isCodeShown)}>
              {t('students.showMyCode')}
            </Button>
          )}
        </div>
      </div>
    </details>
  );
}
