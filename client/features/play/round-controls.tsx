import flag from 'icon:lucide/flag';
import paw from 'icon:lucide/paw-print';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import { USUAL_SPEED } from '../../../shared/protocol/constants.ts';
import type { RoundPlan } from '../../../shared/runs/run.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { Allowed } from '../room/allowed.tsx';
import { isReplay, isRoundOpen, useStage } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';
import { RoundFields, usualRound } from './round-fields.tsx';
import { RoundStatus } from './status.tsx';

/** Shows the controls that open and end a round. A round runs at the usual speed, at which every tick is animated. */
export function RoundControls(): VNode {
  const room = useRoom();
  const stage = useStage(room);
  const { model, world } = room.frame.peek();
  const [chosen, setPlan] = useState<RoundPlan | undefined>(undefined);
  const usual = usualRound(model, USUAL_SPEED);
  const present = model.species.filter((_, place) => item(world.counts, place) > 0).map(({ id }) => id);
  const fits = chosen?.species.every((id) => usual.species.includes(id));
  const plan = chosen && fits ? chosen : { ...usual, species: usual.species.filter((id) => present.includes(id)) };
  const replay = useComputed(() => isReplay(room)).value;
  const end = (): unknown => room.send({ type: 'endRound' });
  return (
    <Allowed to="round">
      <RoundStatus />
      {isRoundOpen(stage) ? (
        !replay && (
          <div class="row">
            {stage === 'waiting' ? (
              <Button onClick={end}>{t('play.closeRoles')}</Button>
            ) : (
              <ConfirmButton icon={flag} question={t('play.confirmEndRound')} onClick={end}>
                {t('play.endTheRound')}
              </ConfirmButton>
            )}
          </div>
        )
      ) : (
        <>
          <h3>{t('play.rolesToOpen')}</h3>
          <RoundFields plan={plan} model={model} speed={USUAL_SPEED} onChange={setPlan} />
          <div class="row">
            <Button
              kind="primary"
              icon={paw}
              disabled={plan.species.length === 0}
              onClick={() => room.send({ type: 'round', ...plan, ticksPerSecond: USUAL_SPEED })}
            >
              {plan.hunt ? t('hunt.open') : t('play.openRoles')}
            </Button>
            {stage === 'free' && <Button onClick={end}>{t('play.stopAllPlayers')}</Button>}
          </div>
        </>
      )}
      <NamesSwitch />
    </Allowed>
  );
}

function NamesSwitch(): VNode {
  const room = useRoom();
  return (
    <Allowed to="policy" class="contents">
      <Switch
        on={!room.view.value.classroom.playersUnnamed}
        onChange={(on) => room.send({ type: 'policy', playersUnnamed: !on })}
      >
        {t('play.showPlayersNames')}
      </Switch>
    </Allowed>
  );
}
