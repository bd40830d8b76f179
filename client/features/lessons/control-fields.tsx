// The editor's fields for the controls that a step allows.

import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type ControlGroup, settingControl } from '../../../shared/lessons/controls.ts';
import type { Step } from '../../../shared/lessons/lesson.ts';
import type { Model } from '../../../shared/models/model.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { SelectField } from '../../controls/form.tsx';
import { switched } from '../../controls/set-aside.ts';
import { disturbancesOf } from '../disturb/choices.ts';

interface Choice {
  control: string;
  label: string;
  /** The heading of the short list that it is chosen from. */
  list: string;
}

const [TIME, BOARD, TAKING_PART] = [t('lessons.timeControls'), t('lessons.boardControls'), t('lessons.otherControls')];

const GROUPS: Record<ControlGroup, [list: string, label: string]> = {
  playPause: [TIME, t('lessons.playAndPause')],
  play: [TIME, t('lessons.playAndStep')],
  rewind: [TIME, t('lessons.rewind')],
  reset: [TIME, t('common.reset')],
  settings: [BOARD, t('lessons.allSettings')],
  disturb: [BOARD, t('lessons.allDisturbances')],
  paint: [BOARD, t('common.paint')],
  worlds: [BOARD, t('lessons.otherWorlds')],
  point: [TAKING_PART, t('lessons.point')],
  rounds: [TAKING_PART, t('lessons.beAnAnimal')],
};

function choicesFor(model: Model): Choice[] {
  const lists = {
    remove: t('lessons.removals'),
    release: t('lessons.releases'),
    disease: t('lessons.diseases'),
    drought: t('lessons.disasters'),
    fire: t('lessons.disasters'),
    mutation: t('lessons.mutations'),
  };
  return [
    ...Object.entries(GROUPS).map(([control, [list, label]]) => ({ control, label, list })),
    ...model.parameters.map(({ key, label, group }) => ({
      control: settingControl(key),
      label,
      list: t('lessons.settingsOf', { group }),
    })),
    ...disturbancesOf(model).map(({ control, label, edit }) => ({ control, label, list: lists[edit.kind] })),
  ];
}

export function describeControls(controls: readonly string[], model: Model): string[] {
  const choices = choicesFor(model);
  return controls.map((control) => choices.find((one) => one.control === control)?.label ?? control);
}

export function ControlFields({
  step,
  model,
  set,
}: {
  step: Step;
  model: Model;
  set(fields: Partial<Step>): void;
}): VNode {
  const [shown, show] = useState(TIME);
  const { controls } = step;
  const choices = choicesFor(model);
  const toggle = (control: string): void =>
    set({
      controls: controls?.includes(control)
        ? controls.filter((other) => other !== control)
        : [...(controls ?? []), control],
    });
  const offered = choices.filter(({ list }) => list === shown);
  const elsewhere = controls?.filter((control) => !offered.some((one) => one.control === control)) ?? [];
  return (
    <>
      <Switch on={controls !== undefined} onChange={(on) => set(switched(step, on, { controls: ['playPause'] }))}>
        {t('lessons.limitControls')}
      </Switch>
      {controls && (
        <fieldset class="stack boxed">
          <legend>{t('lessons.allowedControls')}</legend>
          <SelectField
            label={t('lessons.kindOfControl')}
            value={shown}
            options={[...new Set(choices.map(({ list }) => list))].map((value) => ({ value, label: value }))}
            onChange={show}
          />
          <div class="row">
            {offered.map(({ control, label }) => (
              <Button key={control} pressed={controls.includes(control)} onClick={() => toggle(control)}>
                {label}
              </Button>
            ))}
            {describeControls(elsewhere, model).map((label, place) => (
              <Button key={elsewhere[place]} icon={close} pressed onClick={() => toggle(elsewhere[place] ?? '')}>
                {label}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
