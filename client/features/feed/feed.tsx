import type { VNode } from 'preact';
import type { FeedEntry } from '../../../shared/protocol/view.ts';
import { inWords, t } from '../../../shared/text/message.ts';
import { useRoom } from '../room/room-client.ts';
import { Who } from '../room/who.tsx';

export function FeedLine({ entry }: { entry: FeedEntry }): VNode {
  return (
    <>
      <Who who={entry.who} /> {inWords(entry)}
    </>
  );
}

export function Feed(): VNode {
  const { feed } = useRoom().view.value;
  if (feed.length === 0) return <p class="hint">{t('activity.empty')}</p>;
  return (
    <ol class="feed" aria-label={t('activity.listLabel')}>
      {[...feed].reverse().map((entry) => (
        <li key={entry.id}>
          <FeedLine entry={entry} />
        </li>
      ))}
    </ol>
  );
}
