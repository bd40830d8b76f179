import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { useRoom } from '../room/room-client.ts';

/** Lists those who have typed a name that is taken, or is not on the roster, for the host to decide. */
export function SignInRequests(): VNode | null {
  const room = useRoom();
  const { signInRequests } = room.view.value;
  const waiting = signInRequests?.filter(({ participant }) => room.isPresent(participant)) ?? [];
  if (waiting.length === 0) return null;
  return (
    <Section title={t('students.waitingToSignIn')}>
      <ul class="list requests">
        {waiting.map(({ id: request, name, isTaken, candidates }) => (
          <li key={request}>
            <p class="details">
              <b dir="auto">{name}</b>
              <small>
                {isTaken ? t('students.nameIsTaken') : t('students.notOnRoster')}{' '}
                {isTaken && candidates.some(({ id }) => room.isPresent(id)) && t('students.alreadyHere')}
              </small>
            </p>
            {candidates.map(({ id, name: known, schoolId }) => (
              <Button
                key={id}
                kind={candidates.length === 1 ? 'primary' : undefined}
                onClick={() => room.send({ type: 'allowSignIn', request, student: id })}
              >
                {t('students.allowAs', { name: schoolId ? `${known} · ${schoolId}` : known })}
              </Button>
            ))}
            {isTaken && candidates.length === 1 && (
              <Button onClick={() => room.send({ type: 'allowSignIn', request, signOutOthers: true })}>
                {t('students.allowAndSignOut')}
              </Button>
            )}
            <Button onClick={() => room.send({ type: 'allowSignIn', request, student: null })}>
              {t('students.addAsNew')}
            </Button>
            <Button onClick={() => room.send({ type: 'declineSignIn', request })}>{t('students.decline')}</Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
