import type { VNode } from 'preact';
import { marksItself, pointsOf } from '../../../shared/lessons/marking.ts';
import {
  isPrediction,
  type KindName,
  LONGEST_PROMPT,
  MOST_TICKS_AHEAD,
  type Question,
  ticksAhead,
} from '../../../shared/lessons/question.ts';
import { LARGEST_MARK } from '../../../shared/lessons/question-kinds/kind.ts';
import type { Model } from '../../../shared/models/model.ts';
import { t } from '../../../shared/text/message.ts';
import { Choices, Switch } from '../../controls/fields.tsx';
import { NumberField, SelectField, TextField } from '../../controls/form.tsx';
import { switched, withoutAside } from '../../controls/set-aside.ts';
import { disturbancesOf } from '../disturb/choices.ts';
import { KIND_VIEWS, viewOf } from './kinds/index.ts';

const KINDS = Object.entries(KIND_VIEWS).map(([name, { label }]) => ({ value: name as KindName, label }));

export const NEW_QUESTION: Question = { kind: 'choice', prompt: '', options: [] };

/** Returns a question as it is to be asked or saved, without what its author has turned off or left from another kind. */
export function finishedQuestion(draft: Question): Question {
  const question = { ...withoutAside(draft), hint: draft.hint?.trim() || undefined };
  return JSON.parse(JSON.stringify(viewOf(question).finish?.(question) ?? question));
}

interface QuestionFieldsProps {
  question: Question;
  /** The model of the board that the question will be asked about. */
  model: Model;
  onChange(question: Question): void;
}

export function QuestionFields({ question, model, onChange }: QuestionFieldsProps): VNode {
  const set = (fields: object): void => onChange({ ...question, ...fields });
  // Each kind's own fields are set aside, in case the kind is changed back.
  const setKind = (kind: KindName): void => {
    if (kind === question.kind) return;
    const { aside = {}, ...fields } = question as Question & { aside?: Record<string, unknown> };
    const names: readonly string[] = viewOf(question).fieldNames;
    const [own, common] = [true, false].map((isOwn) =>
      Object.fromEntries(Object.entries(fields).filter(([field]) => names.includes(field) === isOwn)),
    );
    const blank = KIND_VIEWS[kind].blank(model);
    onChange({
      ...common,
      ...(aside[kind] ?? blank),
      kind,
      aside: { ...aside, [question.kind]: own },
    } as unknown as Question);
  };
  const { Fields, RowFields, KeyFields } = viewOf(question);
  const changes = disturbancesOf(model).map(({ label, edit }) => ({ label, value: JSON.stringify(edit) }));
  const change = JSON.stringify(question.change) ?? '';
  const other =
    change && !changes.some(({ value }) => value === change)
      ? [{ value: change, label: t('questions.changeFromLessonFile') }]
      : [];
  const predicts = isPrediction(question);
  return (
    <div class="stack">
      <Choices label={t('questions.kindOfAnswer')} value={question.kind} choices={KINDS} onChoose={setKind} />
      <TextField
        label={t('questions.question')}
        rows={2}
        longest={LONGEST_PROMPT}
        value={question.prompt}
        inGlossary="other"
        onChange={(prompt) => set({ prompt })}
      />
      {Fields && <Fields question={question} model={model} set={set} />}
      <Switch
        on={predicts}
        onChange={(predict) =>
          set({ predict, ...switched(question, predict, { change: undefined, ticks: undefined }) })
        }
      >
        {t('questions.isPrediction')}
      </Switch>
      <div class="row bottoms">
        {RowFields && <RowFields question={question} model={model} set={set} />}
        {predicts && (
          <>
            <SelectField
              label={t('questions.atTheReveal')}
              value={change}
              options={[{ value: '', label: t('questions.changeNothing') }, ...other, ...changes]}
              onChange={(chosen) => set({ predict: true, change: chosen ? JSON.parse(chosen) : undefined })}
            />
            <NumberField
              label={t('questions.ticksToRun')}
              range={{ min: 1, max: MOST_TICKS_AHEAD }}
              value={question.ticks}
              placeholder={ticksAhead({ ...question, ticks: undefined })}
              onChange={(ticks) => set({ predict: true, ticks })}
            />
          </>
        )}
      </div>
      <details class="group">
        <summary>{t('keys.heading', { points: pointsOf(finishedQuestion(question)) })}</summary>
        <div class="stack">
          {predicts && <p class="hint">{t('keys.predictionNote')}</p>}
          {KeyFields && <KeyFields question={question} model={model} set={set} />}
          <div class="row bottoms">
            <NumberField
              label={t('keys.points')}
              range={{ min: 0, max: LARGEST_MARK, integer: false }}
              value={question.points}
              placeholder={pointsOf({ ...finishedQuestion(question), points: undefined })}
              onChange={(points) => set({ points })}
            />
            <TextField
              label={t('keys.hint')}
              longest={LONGEST_PROMPT}
              value={question.hint ?? ''}
              inGlossary="other"
              onChange={(hint) => set({ hint })}
            />
          </div>
          {!predicts && marksItself(finishedQuestion(question)) && (
            <Switch on={question.secondTry === true} onChange={(on) => set({ secondTry: on || undefined })}>
              {t('keys.allowSecondTry')}
            </Switch>
          )}
        </div>
      </details>
    </div>
  );
}
