// The author's fields for a written answer: its sentence starters, its form and its rubric.

import plus from 'icon:lucide/plus';
import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { LARGEST_MARK } from '../../../../shared/lessons/question-kinds/kind.ts';
import {
  LONGEST_LEVEL,
  LONGEST_STARTER,
  MOST_LEVELS,
  MOST_STARTERS,
} from '../../../../shared/lessons/question-kinds/text.ts';
import { t } from '../../../../shared/text/message.ts';
import { Button } from '../../../controls/button.tsx';
import { Switch } from '../../../controls/fields.tsx';
import { NumberField, TextField } from '../../../controls/form.tsx';
import { LinesField } from '../lines-field.tsx';
import type { FieldsProps } from './kind-view.ts';

export function SupportFields({ question: { form, starters = [] }, set }: FieldsProps<'text'>): VNode {
  return (
    <>
      <Switch on={form !== undefined} onChange={(on) => set({ form: on ? 'claim-evidence-reasoning' : undefined })}>
        {t('questions.useArgumentForm')}
      </Switch>
      <LinesField
        label={t('questions.startersField')}
        rows={2}
        longest={LONGEST_STARTER * MOST_STARTERS}
        lines={starters}
        onChange={(lines) => set({ starters: lines })}
      />
    </>
  );
}

export function RubricFields({ question: { rubric = [] }, set }: FieldsProps<'text'>): VNode {
  const change = (place: number, fields: object): void =>
    set({ rubric: rubric.map((level, at) => (at === place ? { ...level, ...fields } : level)) });
  const next = Math.min(LARGEST_MARK, Math.max(0, ...rubric.map(({ points }) => points)) + 1);
  return (
    <>
      {rubric.map(({ points, text }, place) => (
        <div key={place} class="row bottoms">
          <NumberField
            label={t('keys.levelPoints', { number: place + 1 })}
            range={{ min: 0, max: LARGEST_MARK, integer: false }}
            value={points}
            onChange={(value = 0) => change(place, { points: value })}
          />
          <TextField
            label={t('keys.levelText', { number: place + 1 })}
            longest={LONGEST_LEVEL}
            value={text}
            inGlossary="other"
            onChange={(value) => change(place, { text: value })}
          />
          <Button
            icon={close}
            label={t('keys.removeLevel', { number: place + 1 })}
            onClick={() => set({ rubric: rubric.filter((_, at) => at !== place) })}
          />
        </div>
      ))}
      <Button
        icon={plus}
        disabled={rubric.length >= MOST_LEVELS}
        onClick={() => set({ rubric: [...rubric, { points: next, text: '' }] })}
      >
        {t('keys.addLevel')}
      </Button>
    </>
  );
}
