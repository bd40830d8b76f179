import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { LONGEST_ANSWER } from '../../../../shared/lessons/question-kinds/text.ts';
import { translated } from '../../../../shared/text/language.ts';
import { t } from '../../../../shared/text/message.ts';
import { Button } from '../../../controls/button.tsx';
import { Explained } from '../../definitions/explained.tsx';
import { isArgument, partsOf, textOfParts } from './argument.ts';
import type { InputProps, KindView } from './kind-view.ts';
import { RubricFields, SupportFields } from './text-fields.tsx';

const HEADINGS = [t('questions.claim'), t('questions.evidence'), t('questions.reasoning')];

const appended = (text: string, more: string): string => `${text}${/\S$/.test(text) ? ' ' : ''}${more} `;

export const text: KindView<'text'> = {
  label: t('questions.text'),
  fieldNames: ['rubric', 'starters', 'form'],
  blank: () => ({}),
  Fields: SupportFields,
  KeyFields: RubricFields,
  finish({ rubric: levels = [], starters: lines = [], ...question }) {
    const [rubric, starters] = [levels.filter((level) => level.text.trim()), lines.filter((line) => line.trim())];
    return { ...question, ...(rubric.length > 0 && { rubric }), ...(starters.length > 0 && { starters }) };
  },
  Input: Writing,
  sending: 'by-button',
  withMeasurement(draft, { sentence }, { form }) {
    const longer = form
      ? textOfParts(partsOf(draft).map((part, at) => (at === 1 ? appended(part, sentence) : part)))
      : appended(draft, sentence);
    return draft.includes(sentence) ? draft : longer;
  },
  display: {
    as: 'words',
    describe: (_asked, value) => describeText(String(value)),
    Results: ({ results }) => (
      <ul class="texts">
        {results.map((result, at) => (
          <li key={at} dir="auto">
            {describeText(String(result))}
          </li>
        ))}
      </ul>
    ),
  },
};

function describeText(answer: string): string {
  return isArgument(answer)
    ? partsOf(answer)
        .map((part, at) => `${HEADINGS[at]}: ${part}`)
        .join('\n')
    : answer;
}

function Writing({ asked: { question }, promptId, text: typed, setText }: InputProps<'text'>): VNode {
  const id = useId();
  const latestBox = useRef(0);
  const parts = question.form ? partsOf(typed) : [typed];
  const write = (box: number, part: string): void =>
    setText(question.form ? textOfParts(parts.map((old, at) => (at === box ? part : old))) : part);
  const lengthOutside = (box: number): number =>
    question.form ? textOfParts(parts.map((other, at) => (at === box ? ' ' : other))).length : 0;
  const start = (starter: string): void => {
    const box = latestBox.current;
    write(box, appended(parts[box] ?? '', starter.replace(/\s*(…|\.\.\.)$/, '')));
    document.getElementById(`${id}-${box}`)?.focus();
  };
  return (
    <>
      {parts.map((part, box) => (
        <div key={box} class="labelled">
          {question.form && (
            <b id={`${id}-heading-${box}`}>
              <Explained text={HEADINGS[box] ?? ''} />
            </b>
          )}
          <textarea
            id={`${id}-${box}`}
            class="prose"
            rows={question.form ? 2 : 4}
            dir="auto"
            maxLength={Math.max(0, LONGEST_ANSWER - lengthOutside(box))}
            aria-labelledby={question.form ? `${id}-heading-${box}` : promptId}
            value={part}
            onFocus={() => {
              latestBox.current = box;
            }}
            onInput={({ currentTarget }) => write(box, currentTarget.value)}
          />
        </div>
      ))}
      {question.starters && (
        <fieldset class="row starters" aria-label={t('questions.starters')}>
          {question.starters.map((starter) => (
            <Button key={starter} onClick={() => start(translated(starter))}>
              <bdi>{translated(starter)}</bdi>
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
