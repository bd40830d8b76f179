import eye from 'icon:lucide/eye';
import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { useRoom } from '../room/room-client.ts';

/** A reveal closes a question for good, so it asks first when the class is there and nobody has answered. */
export function RevealButton({ question, children }: { question: number; children: string }): VNode {
  const room = useRoom();
  const { answered, people } = room.view.value;
  const button = { icon: eye, onClick: () => room.send({ type: 'reveal', question }), children };
  const early = !answered[question] && people.some(({ host }) => !host);
  return early ? (
    <ConfirmButton {...button} question={t('questions.confirmRevealUnanswered')} />
  ) : (
    <Button {...button} kind="primary" />
  );
}
