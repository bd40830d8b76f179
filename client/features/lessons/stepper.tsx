import back from 'icon:lucide/arrow-left';
import next from 'icon:lucide/arrow-right';
import check from 'icon:lucide/check';
import type { VNode } from 'preact';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Allowed } from '../room/allowed.tsx';
import { showTool } from '../room/open-tool.ts';
import { useStage } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';

/** Shows the host's buttons for moving between steps. */
export function Stepper({ lesson: { step, steps, pace } }: { lesson: LessonView }): VNode {
  const room = useRoom();
  const inRound = useStage(room) === 'on';
  const warning = room.view.value.predicting
    ? t('lessons.confirmSkipReveal')
    : inRound && t('lessons.confirmLeaveRound');
  const unfinished = room.view.value.questions.some(({ state }) => state === 'open');
  const last = step + 1 === steps;
  const go = (to: number): unknown => room.send({ type: 'lessonStep', step: to });
  const finish = async (): Promise<void> => {
    if ((await room.send({ type: 'setLesson', lesson: null })).ok && !room.projector) showTool('marks');
  };
  return (
    <Allowed to="lessonStep" class="row tight">
      <Button icon={back} label={t('lessons.previousStep')} disabled={step === 0} onClick={() => go(step - 1)} />
      {last ? (
        <ConfirmButton icon={check} question={t('lessons.confirmEndLesson')} onClick={finish}>
          {t('lessons.finish')}
        </ConfirmButton>
      ) : warning && pace === 'host' ? (
        <ConfirmButton icon={next} question={warning} onClick={() => go(step + 1)}>
          {t('common.next')}
        </ConfirmButton>
      ) : (
        <Button icon={next} kind={unfinished ? undefined : 'primary'} onClick={() => go(step + 1)}>
          {t('common.next')}
        </Button>
      )}
    </Allowed>
  );
}
