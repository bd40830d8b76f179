import back from 'icon:lucide/arrow-left';
import next from 'icon:lucide/arrow-right';
import type { VNode } from 'preact';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';
import { Button } from '../../controls/button.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';

/** The host's way from step to step. */
export function Stepper({ lesson: { step, steps } }: { lesson: LessonView }): VNode {
  const room = useRoom();
  const unrevealed = room.view.value.predicting;
  const go = (to: number): unknown => room.send({ type: 'lessonStep', step: to });
  return (
    <Allowed to="lessonStep" class="row tight">
      <Button icon={back} label="Previous step of the lesson" disabled={step === 0} onClick={() => go(step - 1)} />
      <Button
        icon={next}
        kind={unrevealed ? undefined : 'primary'}
        disabled={step + 1 === steps}
        onClick={() => go(step + 1)}
      >
        Next
      </Button>
    </Allowed>
  );
}
