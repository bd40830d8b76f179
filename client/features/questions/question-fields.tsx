import type { VNode } from 'preact';
import { clamp } from '../../../shared/clamp.ts';
import {
  isPrediction,
  LONGEST_OPTION,
  LONGEST_PROMPT,
  MOST_OPTIONS,
  MOST_TICKS_AHEAD,
  type Question,
  USUAL_TICKS_AHEAD,
} from '../../../shared/lessons/question.ts';
import type { Model } from '../../../shared/models/model.ts';
import { pluralTitle } from '../../../shared/models/terms.ts';
import { t } from '../../../shared/text/message.ts';
import { Choices, Switch } from '../../controls/fields.tsx';
import { NumberField, SelectField, TextField } from '../../controls/form.tsx';
import { disturbancesOf } from '../disturb/choices.ts';

const KINDS = [
  { value: 'choice', label: t('questions.choice') },
  { value: 'number', label: t('questions.number') },
  { value: 'text', label: t('questions.text') },
  { value: 'square', label: t('questions.square') },
  { value: 'curve', label: t('questions.sketch') },
] as const;

export const NEW_QUESTION: Question = { kind: 'choice', prompt: '', options: [] };

/** As it is to be asked: a field for one more option is not an option. */
export function finished(question: Question): Question {
  if (question.kind !== 'choice') return question;
  return { ...question, options: question.options.map((option) => option.trim()).filter(Boolean) };
}

interface QuestionFieldsProps {
  question: Question;
  /** Of the board that it will be asked about. */
  model: Model;
  onChange(question: Question): void;
}

export function QuestionFields({ question, model, onChange }: QuestionFieldsProps): VNode {
  const set = (fields: object): void => onChange({ ...question, ...fields });
  const setKind = (kind: Question['kind']): void => {
    const { prompt } = question;
    if (kind === question.kind) return;
    if (kind === 'curve') onChange({ kind, prompt, species: model.species[0]?.id, ticks: USUAL_TICKS_AHEAD });
    else onChange(kind === 'choice' ? { kind, prompt, options: [] } : { kind, prompt });
  };
  const changes = disturbancesOf(model).map(({ label, edit }) => ({ label, value: JSON.stringify(edit) }));
  const change = JSON.stringify(question.change) ?? '';
  const other =
    change && !changes.some(({ value }) => value === change)
      ? [{ value: change, label: t('questions.changeLessonFile') }]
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
      {question.kind === 'choice' && <Options options={question.options} onChange={(options) => set({ options })} />}
      <Switch
        on={predicts}
        onChange={(predict) => set(predict ? { predict } : { predict, change: undefined, ticks: undefined })}
      >
        {t('questions.predictionKeepOutcome')}
      </Switch>
      <div class="row bottoms">
        {question.kind === 'curve' && (
          <SelectField
            label={t('common.species')}
            value={question.species ?? ''}
            options={model.species.map(({ id, plural }) => ({ value: id, label: pluralTitle({ plural }) }))}
            onChange={(species) => set({ species })}
          />
        )}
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

/** There is always a field for one more. */
function Options({ options, onChange }: { options: string[]; onChange(options: string[]): void }): VNode {
  const length = clamp(options.length + Number(options.at(-1) !== ''), 2, MOST_OPTIONS);
  const shown = Array.from({ length }, (_, place) => options[place] ?? '');
  return (
    <div class="columns">
      {shown.map((option, place) => (
        <TextField
          key={place}
          label={t('questions.optionNumber', { number: place + 1 })}
          longest={LONGEST_OPTION}
          value={option}
          inGlossary="other"
          onChange={(text) => onChange(shown.map((old, at) => (at === place ? text : old)))}
        />
      ))}
    </div>
  );
}
