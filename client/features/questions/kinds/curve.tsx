import { seriesTitle } from '../../../../shared/models/series.ts';
import { t } from '../../../../shared/text/message.ts';
import { SelectField } from '../../../controls/form.tsx';
import { Curve, CurveChart } from '../curve-chart.tsx';
import type { KindView } from './kind-view.ts';

export const curve: KindView<'curve'> = {
  label: t('questions.sketch'),
  fieldNames: ['species', 'max'],
  blank: (model) => ({ species: model.species[0]?.id }),
  RowFields: ({ question, model, set }) => (
    <SelectField
      label={t('common.species')}
      value={question.species ?? ''}
      options={model.series.map((series) => ({ value: series.id, label: seriesTitle(series) }))}
      onChange={(species) => set({ species })}
    />
  ),
  adapt: (question, { series }) =>
    series.some(({ id }) => id === question.species)
      ? question
      : { ...question, species: series[0]?.id, change: undefined },
  sending: 'by-button',
  display: { as: 'chart', Live: Curve, Still: CurveChart },
};
