import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fullNameOf } from '../../shared/models/terms.ts';
import { t } from '../../shared/text/message.ts';
import { Card, Scrolls } from '../controls/card.tsx';
import { lazy } from '../controls/lazy.tsx';
import { useRoom } from '../features/room/room-client.ts';
import { FoodWeb } from '../features/rules/food-web.tsx';
import { Desk } from './desk.tsx';

const SignInDialog = lazy(async () => (await import('../features/students/sign-in-dialog.tsx')).SignInDialog);

export function StudentScreen(): VNode {
  const room = useRoom();
  const { signIn } = room.view.value;
  const [greeting, setGreeting] = useState(signIn === 'needed-for-roster');
  return (
    <>
      <Desk>
        <AboutTheWorld />
      </Desk>
      {greeting && signIn && <SignInDialog onClose={() => setGreeting(false)} />}
    </>
  );
}

export function AboutTheWorld(): VNode {
  const model = useRoom().model.value;
  return model.foodWeb ? (
    <Card title={t('common.whoEatsWhom')}>
      <FoodWeb />
    </Card>
  ) : (
    <Card title={fullNameOf(model)}>
      <Scrolls>
        {model.summary} {t('screens.tapSquareHint')}
      </Scrolls>
    </Card>
  );
}
