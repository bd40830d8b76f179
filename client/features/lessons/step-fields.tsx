import up from 'icon:lucide/arrow-up';
import camera from 'icon:lucide/camera';
import plus from 'icon:lucide/plus';
import trash from 'icon:lucide/trash-2';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import {
  LONGEST_TEXT,
  LONGEST_TITLE,
  MOST_QUESTIONS_IN_A_STEP,
  type Step,
  WAYS_OF_WORKING,
  worldStepOf,
} from '../../../shared/lessons/lesson.ts';
import { MODELS } from '../../../shared/models/index.ts';
import { fullNameOf, titleOf } from '../../../shared/models/terms.ts';
import { FASTEST, USUAL_SPEED } from '../../../shared/protocol/constants.ts';
import { type Opening, readOpening } from '../../../shared/runs/opening.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { Choices, Switch } from '../../controls/fields.tsx';
import { NumberField, SelectField, TextField } from '../../controls/form.tsx';
import { switched } from '../../controls/set-aside.ts';
import { attempt } from '../../controls/toasts.tsx';
import { RoundFields, usualRound } from '../play/round-fields.tsx';
import { NEW_QUESTION, QuestionFields } from '../questions/question-fields.tsx';
import { useRoom } from '../room/room-client.ts';
import { ControlFields } from './control-fields.tsx';
import { InstructionField } from './instruction-field.tsx';
import { newIdentity } from './new-identity.ts';
import { WAYS } from './notes.tsx';
import { worldOnScreen } from './opening.ts';
import { ToolFields } from './tool-fields.tsx';

const READY_MADE = MODELS.flatMap((model) =>
  model.presets.map(({ id, name }) => ({
    value: JSON.stringify({ model: model.id, preset: id }),
    label: model.data ? translated(name) : `${titleOf(model)}: ${translated(name)}`,
  })),
);

interface StepFieldsProps {
  steps: Step[];
  index: number;
  /** Extra content, which is shown under the instruction. */
  children: ComponentChildren;
  onChange(step: Step, newPictures?: Record<string, string>): void;
  onMoveQuestion(from: number, to: [step: number, place: number]): void;
}

/** Returns the board that a step opens on: its own, or the one that it inherits from an earlier step. */
export function useOpening(steps: Step[], index: number): Opening | undefined {
  const world = steps[worldStepOf({ steps }, index)]?.world;
  return useMemo(() => world && readOpening(MODELS, world), [JSON.stringify(world)]);
}

export function StepFields({ steps, index, onChange, onMoveQuestion, children }: StepFieldsProps): VNode {
  const [step, isFirst] = [item(steps, index), index === 0];
  const room = useRoom();
  const set = (fields: Partial<Step>): void => onChange({ ...step, ...fields });
  const opening = useOpening(steps, index);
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
      <InstructionField
        value={step.instruction}
        onChange={(instruction, pictures) => onChange({ ...step, instruction }, pictures)}
      />
      {children}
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
      {((step.work === 'alone' && step.world) || step.ownSeed) && (
        <Switch on={step.ownSeed === true} onChange={(on) => set({ ownSeed: on || undefined })}>
          {t('lessons.ownSeed')}
        </Switch>
      )}
      <ControlFields step={step} model={model} set={set} />
      <ToolFields value={step} model={model} set={set} />
      {(model.playable || step.round) && (
        <Switch
          on={step.round !== undefined}
          onChange={(on) => set({ ...switched(step, on, { round: usualRound(model, speed) }), speed })}
        >
          {t('lessons.studentsPlayAnimals')}
        </Switch>
      )}
      {step.round && <RoundFields plan={step.round} model={model} speed={speed} onChange={(round) => set({ round })} />}
      {questions.map((question, place) => (
        <fieldset key={question.id} class="stack boxed">
          <legend>{t('input.question', { number: place + 1 })}</legend>
          <QuestionFields
            question={question}
            model={model}
            onChange={(changed) => set({ questions: questions.map((other, at) => (at === place ? changed : other)) })}
          />
          <div class="row bottoms">
            {place > 0 && (
              <Button
                icon={up}
                label={t('lessons.moveQuestionUp', { number: place + 1 })}
                onClick={() => onMoveQuestion(place, [index, place - 1])}
              />
            )}
            {steps.length > 1 && (
              <SelectField
                label={t('lessons.stepOfQuestion', { number: place + 1 })}
                value={String(index)}
                options={steps.flatMap((other, at) =>
                  at === index || other.questions.length < MOST_QUESTIONS_IN_A_STEP
                    ? { value: String(at), label: `${at + 1}. ${translated(other.title)}` }
                    : [],
                )}
                onChange={(to) => onMoveQuestion(place, [Number(to), MOST_QUESTIONS_IN_A_STEP])}
              />
            )}
            <Button
              icon={trash}
              label={t('lessons.deleteQuestionNumber', { number: place + 1 })}
              onClick={() => set({ questions: questions.filter((_, at) => at !== place) })}
            />
          </div>
        </fieldset>
      ))}
      <Button
        icon={plus}
        disabled={questions.length >= MOST_QUESTIONS_IN_A_STEP}
        onClick={() => set({ questions: [...questions, { ...NEW_QUESTION, id: newIdentity() }] })}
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
