import { formatNumber } from '../../shared/text/wording.ts';

/** Formats a change with its sign, such as "+3" or "−2". Zero has no sign. */
export const formatSigned = (change: number): string =>
  `${change > 0 ? '+' : change < 0 ? '−' : ''}${formatNumber(Math.abs(change))}`;
