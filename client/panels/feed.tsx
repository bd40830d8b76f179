import type { VNode } from 'preact';
import type { FeedEntry, Identity } from '../../shared/protocol/view.ts';
import { useVisit } from '../state/visit.ts';

export function Who({ who }: { who: Identity | null }): VNode {
  return (
    <bdi class="who" style={{ '--who': who?.colour }}>
      {who?.name ?? 'Someone'}
    </bdi>
  );
}

export function Deed({ entry }: { entry: FeedEntry }): VNode {
  return (
    <>
      <Who who={entry.who} /> {entry.text}
    </>
  );
}

export function Feed(): VNode {
  const { view, model } = useVisit();
  const { feed } = view.value;
  return (
    <section class="card feed">
      <header>
        <h2>Activity</h2>
      </header>
      {feed.length === 0 ? (
        <p class="hint">{model.value.summary} Press Play to begin, or tap a square to ask why.</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        <ol tabIndex={0} aria-label="Who did what, newest first">
          {feed.toReversed().map((entry) => (
            <li key={entry.id}>
              <Deed entry={entry} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
