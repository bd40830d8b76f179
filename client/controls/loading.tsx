import type { VNode } from 'preact';
import { t } from '../../shared/text/message.ts';

/** Stands in for something that is being fetched. It shows a spinner, or the reason that the fetch failed. */
export function Loading({ fault }: { fault?: string }): VNode {
  return fault ? <p class="hint">{fault}</p> : <div class="spinner" role="status" aria-label={t('common.loading')} />;
}
