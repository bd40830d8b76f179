import type { VNode } from 'preact';
import { clamp } from '../../../../shared/clamp.ts';
import { LONGEST_OPTION, MOST_OPTIONS } from '../../../../shared/lessons/question-kinds/choice.ts';
import type { AnswerValue } from '../../../../shared/lessons/question-kinds/kind.ts';
import { translated } from '../../../../shared/text/language.ts';
import { t } from '../../../../shared/text/message.ts';
import { Button } from '../../../controls/button.tsx';
import { SelectField, TextField } from '../../../controls/form.tsx';
import { AnswerBars } from '../answer-bars.tsx';
import type { FieldsProps, KindView, QuestionOf } from './kind-view.ts';

export const choice: KindView<'choice'> = {
  label: t('questions.choice'),
  fieldNames: ['options', 'correct'],
  blank: () => ({ options: [] }),
  Fields: OptionFields,
  // The empty field for one more option is not an option.
  finish({ options: typed, correct, ...question }) {
    const options = typed.map((option) => option.trim()).filter(Boolean);
    const place = options.indexOf(typed[correct ?? -1]?.trim() ?? '');
    return { ...question, options, ...(place >= 0 && { correct: place }) };
  },
  KeyFields: ({ question, set }) => (
    <SelectField
      label={t('keys.rightAnswer')}
      value={String(question.correct ?? '')}
      options={[
        { value: '', label: t('keys.noKey') },
        ...optionsOf(question).flatMap((label, place) => (label.trim() ? { value: String(place), label } : [])),
      ]}
      onChange={(place) => set({ correct: place ? Number(place) : undefined })}
    />
  ),
  Key: ({ asked: { question } }) =>
    question.correct === undefined ? null : (
      <p class="key">{t('keys.rightAnswerIs', { answer: optionAt(question, question.correct) })}</p>
    ),
  fault: ({ options }) =>
    new Set(options).size < Math.max(2, options.length) ? t('questions.needsTwoOptions') : undefined,
  Input: ({ asked, sent, send }) => (
    <div class="options">
      {optionsOf(asked.question).map((option, place) => (
        <Button key={option} pressed={sent === place} onClick={() => send(place)}>
          <bdi>{option}</bdi>
        </Button>
      ))}
    </div>
  ),
  sending: 'at-once',
  display: {
    as: 'words',
    describe: ({ question }, place) => optionAt(question, place),
    Results: ({ asked: { question }, results, own }) => (
      <AnswerBars
        values={[...question.options.keys()]}
        results={results}
        own={own}
        describe={(place) => optionAt(question, place)}
      />
    ),
    Preview: ({ question }) => (
      <ul class="bars">
        {optionsOf(question).map((option) => (
          <li key={option} dir="auto">
            {option}
          </li>
        ))}
      </ul>
    ),
  },
};

/** Options are translated only in a built-in question, so that a teacher's own "None" stays as they typed it. */
function optionsOf({ prompt, options }: QuestionOf<'choice'>): string[] {
  return translated(prompt) === prompt ? options : options.map((option) => translated(option));
}

function optionAt(question: QuestionOf<'choice'>, place: AnswerValue): string {
  return optionsOf(question)[Number(place)] ?? '';
}

/** Shows a field for each option, and an empty one for the next until the limit is reached. */
function OptionFields({ question: { options }, set }: FieldsProps<'choice'>): VNode {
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
          onChange={(text) => set({ options: shown.map((old, at) => (at === place ? text : old)) })}
        />
      ))}
    </div>
  );
}
