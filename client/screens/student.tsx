import type { VNode } from 'preact';
import { fullNameOf } from '../../shared/models/terms.ts';
import { t } from '../../shared/text/message.ts';
import { Card, Scrolls } from '../controls/card.tsx';
import { useRoom } from '../features/room/room-client.ts';
import { FoodWeb } from '../features/rules/food-web.tsx';
import { Desk } from './desk.tsx';
export function StudentScreen(): VNode {
  return (
    <Desk>
      <AboutTheWorld />
    </Desk>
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
