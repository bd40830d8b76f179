import type { VNode } from 'preact';
import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { Scrolls } from '../../controls/card.tsx';
import { RevealButton } from '../questions/reveal-button.tsx';
import { ShownQuestion } from '../questions/shown-question.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { StepText } from './step-text.tsx';
import { Stepper } from './stepper.tsx';

/** Shows the step, and the question if one is given, on the projector, large enough for the back row. */
export function Projected({ asked: shown }: { asked: Asked | undefined }): VNode {
  const room = useRoom();
  const { lesson, questions, you } = room.view.value;
  const open = questions.filter(({ state }) => state === 'open');
  const toReveal = shown?.state === 'open' ? shown : open[0];
  return (
    <section class="card projected" data-kind={shown?.question.kind} aria-label={t('lessons.theLesson')}>
      <Scrolls class="stack">
        {lesson && !shown?.results && (!shown || shown.step !== undefined) && <StepText lesson={lesson} />}
        {shown && <ShownQuestion key={shown.id} asked={shown} />}
      </Scrolls>
      {you.host && !room.inTeam && (
        <div class="row actions">
          {toReveal && (
            <Allowed to="reveal" class="contents">
              <RevealButton question={toReveal.id}>
                {toReveal === shown || open.length === questions.length
                  ? t('lessons.reveal')
                  : t('lessons.revealTheNext')}
              </RevealButton>
            </Allowed>
          )}
          {lesson && <Stepper lesson={lesson} />}
        </div>
      )}
    </section>
  );
}
