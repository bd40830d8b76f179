import { t } from '../../text/message.ts';

export const badgers = (count: number): string => t('plain.badgers', { count });
export const foxes = (count: number): string => t('plain.foxes', { count });
export const rabbits = (count: number): string => t('plain.rabbits', { count });
export const grasses = (count: number): string => t('plain.grasses', { count });

export function outnumber(subject: string, count: number, holds: boolean, others: string): string {
  const args = { subject, count, others };
  return holds ? t('plain.outnumber', args) : t('plain.doNotOutnumber', args);
}

export function atLeast(subject: string, count: number, needed: number, holds: boolean): string {
  return t('plain.nearbyCountEvidence', { subject, count, needed, holds });
}
