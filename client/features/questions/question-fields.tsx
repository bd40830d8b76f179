import type { VNode } from 'preact';
import {
  isPrediction,
  type KindName,
  LONGEST_PROMPT,
  MOST_TICKS_AHEAD,
  type Question,
} from '../../../shared/lessons/question.ts';
import type { Model } from '../../../shared/models/model.ts';
import { t } from '../../../shared/text/message.ts';
import { Choices, Switch } from '../../controls/fields.tsx';
import { NumberField, SelectField, TextField } from '../../controls/form.tsx';
import { disturbancesOf } from '../disturb/choices.ts';
import { KIND_VIEWS, viewOf } from './kinds/index.ts';

const KINDS = Object.entries(KIND_VIEWS).map(([name, { label }]) => ({ value: name as KindName, label }));

export const NEW_QUESTION: Question = { kind: 'choice', prompt: '', options: [] };

/** Returns a question as it is to be asked or saved. */
export function finished(question: Question): Question {
  return viewOf(question).finish?.(question) ?? question;
}

interface QuestionFieldsProps {
  question: Question;
  /** The model of the board that the question will be asked about. */
  model: Model;
  onChange(question: Question): void;
}

export function QuestionFields({ question, model, onChange }: QuestionFieldsProps): VNode {
  const set = (fields: object): void => onChange({ ...question, ...fields });
  const setKind = (kind: KindName): void => {
    if (kind !== question.kind)
      onChange({ kind, prompt: question.prompt, ...KIND_VIEWS[kind].blank(model) } as Question);
  };
  const { Fields, RowFields } = viewOf(question);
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
        onChange={(predict) => set(predict ? { predict } : { predict, change: undefined, ticks: undefined })}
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
              onChange={(chosen) => set({ change: chosen ? JSON.parse(chosen) : undefined })}
            />
            <NumberField
              label={t('questions.ticksToRun')}
              range={{ min: 1, max: MOST_TICKS_AHEAD }}
              value={question.ticks}
              onChange={(ticks) => set({ ticks })}
            />
          </>
        )}
      </div>
    </div>
  );
}
