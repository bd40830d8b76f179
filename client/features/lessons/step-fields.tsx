import camera from 'icon:lucide/camera';
import plus from 'icon:lucide/plus';
import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type ControlGroup, settingControl } from '../../../shared/lessons/controls.ts';
import {
  LONGEST_TEXT,
  LONGEST_TITLE,
  MOST_QUESTIONS_IN_A_STEP,
  type Step,
  WAYS_OF_WORKING,
} from '../../../shared/lessons/lesson.ts';
import { MODELS } from '../../../shared/models/index.ts';
import type { Model } from '../../../shared/models/model.ts';
import { fullNameOf, titleOf } from '../../../shared/models/terms.ts';
import { FASTEST, USUAL_SPEED } from '../../../shared/protocol/constants.ts';
import { readOpening } from '../../../shared/runs/opening.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Choices, Switch } from '../../controls/fields.tsx';
import { NumberField, SelectField, TextField } from '../../controls/form.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { disturbancesOf } from '../disturb/choices.ts';
import { RoundFields, usualRound } from '../play/round-fields.tsx';
import { NEW_QUESTION, QuestionFields } from '../questions/question-fields.tsx';
import { useRoom } from '../room/room-client.ts';
import { WAYS } from './notes.tsx';
import { worldOnScreen } from './opening.ts';
import { ToolFields } from './tool-fields.tsx';

const GROUPS: Record<ControlGroup, string> = {
  play: t('lessons.playAndStep'),
  rewind: t('lessons.rewind'),
  reset: t('common.reset'),
  settings: t('lessons.allSettings'),
  disturb: t('lessons.allDisturbances'),
  paint: t('common.paint'),
  worlds: t('lessons.otherWorlds'),
  point: t('lessons.point'),
  rounds: t('lessons.beAnAnimal'),
};

const READY_MADE = MODELS.flatMap((model) =>
  model.presets.map(({ id, name }) => ({
    value: JSON.stringify({ model: model.id, preset: id }),
    label: model.data ? translated(name) : `${titleOf(model)}: ${translated(name)}`,
  })),
);

interface StepFieldsProps {
  step: Step;
  /** The step's own world, or the one that it inherits from an earlier step. */
  world: object | undefined;
  isFirst: boolean;
  onChange(step: Step): void;
}

export function StepFields({ step, world, isFirst, onChange }: StepFieldsProps): VNode {
  const room = useRoom();
  const set = (fields: Partial<Step>): void => onChange({ ...step, ...fields });
  const opening = useMemo(() => world && readOpening(MODELS, world), [JSON.stringify(world)]);
  const model = opening?.model ?? room.model.value;
  const own = JSON.stringify(step.world) ?? '';
  const isSaved = opening && own && !READY_MADE.some(({ value }) => value === own);
  const worlds = [
    ...(isFirst && own
      ? []
      : [{ value: '', label: isFirst ? t('common.choose') : t('lessons.continueFromPreviousStep') }]),
    ...(isSaved
      ? [
          {
            value: own,
            label: t('lessons.boardSummary', {
              world: fullNameOf(model),
              seed: opening.run.seed,
              tick: opening.ticks,
            }),
          },
        ]
      : []),
    ...READY_MADE,
  ];
  const { questions, speed = USUAL_SPEED } = step;
  return (
    <div class="details stack">
      <TextField
        label={t('lessons.stepTitle')}
        longest={LONGEST_TITLE}
        value={step.title}
        inGlossary="other"
        onChange={(title) => set({ title })}
      />
      <TextField
        label={t('lessons.instruction')}
        rows={3}
        longest={LONGEST_TEXT}
        value={step.instruction}
        inGlossary="other"
        onChange={(instruction) => set({ instruction })}
      />
      <div class="row bottoms">
        <SelectField
          label={t('lessons.board')}
          value={own}
          options={worlds}
          onChange={(chosen) => set({ world: chosen ? JSON.parse(chosen) : undefined })}
        />
        <Button icon={camera} onClick={() => attempt(async () => set({ world: await worldOnScreen(room) }))}>
          {t('lessons.useCurrentBoard')}
        </Button>
      </div>
      <Choices
        label={t('lessons.howStudentsWork')}
        value={step.work}
        choices={WAYS_OF_WORKING.map((value) => ({ value, label: WAYS[value] }))}
        onChoose={(work) => set({ work })}
      />
      <Controls controls={step.controls} model={model} onChange={(controls) => set({ controls })} />
      <ToolFields value={step} model={model} set={set} />
      {(model.playable || step.round) && (
        <Switch
          on={step.round !== undefined}
          onChange={(on) => set({ round: on ? usualRound(model, speed) : undefined, speed })}
        >
          {t('lessons.studentsPlayAnimals')}
        </Switch>
      )}
      {step.round && <RoundFields plan={step.round} model={model} speed={speed} onChange={(round) => set({ round })} />}
      {questions.map((question, place) => (
        <fieldset key={place} class="stack boxed">
          <legend>{t('input.question', { number: place + 1 })}</legend>
          <QuestionFields
            question={question}
            model={model}
            onChange={(changed) => set({ questions: questions.map((other, at) => (at === place ? changed : other)) })}
          />
          <ConfirmButton
            question={t('lessons.confirmDeleteQuestion')}
            onClick={() => set({ questions: questions.filter((_, at) => at !== place) })}
          >
            {t('lessons.deleteQuestionNumber', { number: place + 1 })}
          </ConfirmButton>
        </fieldset>
      ))}
      <Button
        icon={plus}
        disabled={questions.length >= MOST_QUESTIONS_IN_A_STEP}
        onClick={() => set({ questions: [...questions, NEW_QUESTION] })}
      >
        {t('lessons.addAQuestion')}
      </Button>
      <TextField
        label={t('lessons.stepTeacherNotes')}
        rows={2}
        longest={LONGEST_TEXT}
        value={step.notes ?? ''}
        inGlossary="other"
        onChange={(notes) => set({ notes })}
      />
      <div class="row bottoms">
        <NumberField
          label={t('lessons.minutes')}
          range={{ min: 1, max: 600 }}
          value={step.minutes}
          onChange={(minutes) => set({ minutes })}
        />
        <NumberField
          label={t('lessons.ticksASecond')}
          range={{ min: 0.1, max: FASTEST, integer: false }}
          value={step.speed}
          onChange={(speed) => set({ speed })}
        />
      </div>
    </div>
  );
}

function Controls({
  controls,
  model,
  onChange,
}: {
  controls: string[] | undefined;
  model: Model;
  onChange(controls: string[] | undefined): void;
}): VNode {
  const singles = [
    ...disturbancesOf(model).map(({ control, label }) => ({ value: control, label })),
    ...model.parameters.map(({ key, label }) => ({ value: settingControl(key), label })),
  ];
  const toggle = (control: string): void =>
    onChange(
      controls?.includes(control) ? controls.filter((other) => other !== control) : [...(controls ?? []), control],
    );
  return (
    <>
      <Switch on={controls !== undefined} onChange={(on) => onChange(on ? ['play'] : undefined)}>
        {t('lessons.limitControls')}
      </Switch>
      {controls && (
        <>
          <fieldset class="row" aria-label={t('lessons.allowedControls')}>
            {Object.entries(GROUPS).map(([group, label]) => (
              <Button key={group} pressed={controls.includes(group)} onClick={() => toggle(group)}>
                {label}
              </Button>
            ))}
            {controls
              .filter((control) => !(control in GROUPS))
              .map((control) => (
                <Button key={control} icon={close} pressed onClick={() => toggle(control)}>
                  {singles.find(({ value }) => value === control)?.label ?? control}
                </Button>
              ))}
          </fieldset>
          <SelectField
            key={controls.length}
            label={t('lessons.allowOneSetting')}
            value=""
            options={[
              { value: '', label: t('common.choose') },
              ...singles.filter(({ value }) => !controls.includes(value)),
            ]}
            onChange={(control) => control && toggle(control)}
          />
        </>
      )}
    </>
  );
}
