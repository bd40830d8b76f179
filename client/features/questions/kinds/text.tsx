import { LONGEST_ANSWER } from '../../../../shared/lessons/question-kinds/text.ts';
import { t } from '../../../../shared/text/message.ts';
import type { KindView } from './kind-view.ts';

export const text: KindView<'text'> = {
  label: t('questions.text'),
  blank: () => ({}),
  Input: ({ promptId, text: typed, onType }) => (
    <textarea
      class="prose"
      rows={4}
      dir="auto"
      maxLength={LONGEST_ANSWER}
      aria-labelledby={promptId}
      value={typed}
      onInput={onType}
    />
  ),
  sending: 'by-button',
  withMeasurement(draft, { sentence }) {
    const longer = `${draft}${/\S$/.test(draft) ? ' ' : ''}${sentence} `;
    return draft.includes(sentence) || longer.length > LONGEST_ANSWER ? draft : longer;
  },
  display: {
    as: 'words',
    describe: (_asked, value) => String(value),
    Results: ({ results }) => (
      <ul class="texts">
        {results.map((result, at) => (
          <li key={at} dir="auto">
            {result}
          </li>
        ))}
      </ul>
    ),
  },
};
