import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { allows, settingControl } from '../../../shared/lessons/controls.ts';
import { MAX_SEED } from '../../../shared/models/random.ts';
import { presetOf } from '../../../shared/models/setup.ts';
import type { Controls } from '../../../shared/protocol/view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { mistake, useDraft } from '../../controls/draft.ts';
import { Choices, DraftInput, Fault } from '../../controls/fields.tsx';
import { NumberInput, numberIn } from '../../controls/number-input.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { ParameterField } from './parameter-field.tsx';

const ON_SETTLE: { value: Controls['onSettle']; label: string }[] = [
  { value: 'pause', label: t('settings.stop') },
  { value: 'continue', label: t('settings.carryOn') },
  { value: 'restart', label: t('settings.startOver') },
];

export function Settings(): VNode {
  const room = useRoom();
  const model = room.model.value;
  const { onSettle } = room.view.value.controls;
  const { allowed } = room.view.value;
  const parameters = model.parameters.filter(({ key }) => allows(allowed, settingControl(key)));
  const groups = [...new Set(parameters.map(({ group }) => group))];
  return (
    <Allowed to="params" explained class="settings">
      {groups.map((group, place) => (
        <Group key={`${model.id} ${group}`} title={group} open={place === 0}>
          {parameters
            .filter((parameter) => parameter.group === group)
            .map((parameter) => (
              <ParameterField key={parameter.key} parameter={parameter} />
            ))}
        </Group>
      ))}
      {!model.data && !room.barredFrom('preset') && (
        <Group title={t('settings.readyMadeRules')}>
          <div class="field">
            <Choices
              label={t('settings.readyMadeRules')}
              value={presetOf(model, room.params.value)?.id}
              choices={model.presets.map(({ id, name }) => ({ value: id, label: translated(name) }))}
              onChoose={(preset) => room.send({ type: 'preset', preset })}
            />
            <p class="hint">{t('settings.presetHelp')}</p>
          </div>
        </Group>
      )}
      <Group title={t('settings.seedAndRunning')}>
        <Allowed to="newBoard" class="contents">
          <Seed />
        </Allowed>
        <Allowed to="runFor" class="contents">
          <RunFor />
        </Allowed>
        <Allowed to="onSettle" explained class="field">
          <p>{t('settings.whenRunSettles')}</p>
          <Choices
            label={t('settings.whenRunSettles')}
            value={onSettle}
            choices={ON_SETTLE}
            onChoose={(choice) => room.send({ type: 'onSettle', choice })}
          />
          <p class="hint">{t('settings.startOverHelp')}</p>
        </Allowed>
      </Group>
    </Allowed>
  );
}

function Group({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }): VNode {
  return (
    <details class="group" open={open}>
      <summary>{title}</summary>
      <div class="columns">{children}</div>
    </details>
  );
}

function Seed(): VNode {
  const room = useRoom();
  const id = useId();
  const draft = useDraft(room.run.value.seed, (text) => {
    const { value: seed, fault } = numberIn(text, { min: 0, max: MAX_SEED });
    if (seed === undefined) return mistake(fault);
    return room.ask({ type: 'newBoard', seed });
  });
  return (
    <div class="field seed-field">
      <label for={id}>{t('settings.seed')}</label>
      <DraftInput id={id} draft={draft} numeric="numeric" action={t('settings.useSeed')} describedBy={`${id}-help`} />
      <p class="hint" id={`${id}-help`}>
        {t('settings.seedHelp')}
      </p>
      <Fault text={draft.fault} />
    </div>
  );
}

function RunFor(): VNode {
  const room = useRoom();
  const id = useId();
  const [text, setText] = useState('50');
  const { value: ticks, fault } = numberIn(text, { min: 1 });
  const { goal } = room.view.value.controls;
  const run = (fast: boolean): unknown => ticks && !goal && room.send({ type: 'runFor', ticks, fast });
  return (
    <div class="field">
      <label for={id}>{t('settings.ticksToRun')}</label>
      <div class="row tight">
        <NumberInput id={id} text={text} onText={setText} onEnter={() => run(false)} />
        <Button disabled={!ticks || goal !== null} onClick={() => run(false)}>
          {t('settings.run')}
        </Button>
        <Button disabled={!ticks || goal !== null} onClick={() => run(true)}>
          {t('settings.skip')}
        </Button>
      </div>
      <p class="hint">{goal ? t('settings.runningToTick', { tick: goal.tick }) : t('settings.runAndSkipHelp')}</p>
      <Fault text={fault} />
    </div>
  );
}
