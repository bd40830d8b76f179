import type { VNode } from 'preact';
import { capitalised } from '../../shared/text/wording.ts';
import { Card, Scrolls } from '../controls/card.tsx';
import { useRoom } from '../features/room/room-client.ts';
import { FoodWeb } from '../features/rules/food-web.tsx';
import { Desk } from './desk.tsx';
export function StudentScreen(): VNode {
  const model = useRoom().model.value;
  return (
    <Desk>
      {model.foodWeb ? (
        <Card title="Who eats whom">
          <FoodWeb />
        </Card>
      ) : (
        <Card title={capitalised(model.name)}>
          <Scrolls>{model.summary} Tap a square to see what it will become, and why.</Scrolls>
        </Card>
      )}
    </Desk>
  );
}
