import { emptyChart, recordSample } from '../../shared/runs/chart.ts';

export function startChart(counts) {
  const chart = emptyChart(counts.length);
  recordSample(chart, 0, { counts });
  return chart;
}
