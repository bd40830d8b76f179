import again from 'icon:lucide/rotate-ccw';
import type { VNode } from 'preact';
import { settingControl } from '../../../shared/lessons/controls.ts';
import type { Parameter } from '../../../shared/models/parameters.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { disturbancesOf } from '../disturb/choices.ts';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { ParameterField } from '../settings/parameter-field.tsx';
import { isAwayFromWork } from './following.ts';

interface Controls {
  step: number;
  settings: Parameter[];
  disturbances: ReturnType<typeof disturbancesOf>;
  mayRestart: boolean;
}

/** Returns the individual settings and disturbances that the step allows, or undefined if it has no such controls. */
export function useStepControls(): Controls | undefined {
  const room = useRoom();
  const { lesson, allowed, predicting } = room.view.value;
  if (!lesson || isAwayFromWork(room)) return undefined;
  const model = room.model.value;
  const settings = model.parameters.filter(({ key }) => allowed?.includes(settingControl(key)));
  const disturbances = disturbancesOf(model).filter(({ control }) => allowed?.includes(control));
  const mayRestart = room.inTeam && !predicting && !room.barredFrom('lessonStep');
  const isEmpty = settings.length + disturbances.length === 0 && !mayRestart;
  return isEmpty ? undefined : { step: lesson.step, settings, disturbances, mayRestart };
}

/** Shows those controls together, so that nobody has to look for them. */
export function StepControls(): VNode | null {
  const room = useRoom();
  const controls = useStepControls();
  if (!controls) return null;
  const { step, settings, disturbances, mayRestart } = controls;
  return (
    <div class="stack step-controls">
      {(disturbances.length > 0 || mayRestart) && (
        <div class="row">
          <Allowed to="disturb" explained={settings.length === 0 && !mayRestart} class="contents">
            {disturbances.map(({ control, label, edit }) => (
              <Button key={control} onClick={() => room.send(edit)}>
                {label}
              </Button>
            ))}
          </Allowed>
          {mayRestart && (
            <Allowed to="lessonStep" class="contents">
              <Button icon={again} onClick={() => room.send({ type: 'lessonStep', step, again: true })}>
                {t('common.startStepAgain')}
              </Button>
            </Allowed>
          )}
        </div>
      )}
      {settings.length > 0 && (
        <Allowed to="params" explained>
          {settings.map((parameter) => (
            <ParameterField key={parameter.key} parameter={parameter} />
          ))}
        </Allowed>
      )}
    </div>
  );
}
