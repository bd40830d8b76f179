import type { VNode } from 'preact';
import type { Identity } from '../../../shared/protocol/view.ts';
import { t } from '../../../shared/text/message.ts';

export function Who({ who }: { who: Identity | null }): VNode {
  return (
    <>
      <bdi class="who" style={{ '--who': who?.colour }}>
        {who?.name ?? t('common.someone')}
      </bdi>
      {who?.host && (
        <>
          {' '}
          <span class="badge">{t('activity.host')}</span>
        </>
      )}
    </>
  );
}
