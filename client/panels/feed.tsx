import type { VNode } from 'preact';
import type { FeedEntry, Identity } from '../../shared/protocol/view.ts';
import { counted } from '../../shared/wording.ts';
import { useVisit, type Visit } from '../state/visit.ts';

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

function welcome({ inTeam, model, frame }: Visit): string {
  const { tick, chart } = frame.value;
  if (inTeam) return 'This is your team’s own copy of the board. Change one thing in Settings, and then press Play.';
  if (tick < chart.head)
    return `This is a replay of ${counted(chart.head, 'tick')}. Press Play to watch it, or tap the chart.`;
  return `${model.value.summary} Press Play to begin, or tap a square to ask why.`;
}

export function Feed(): VNode {
  const visit = useVisit();
  const { feed } = visit.view.value;
  return (
    <section class="card feed">
      <header>
        <h2>Activity</h2>
      </header>
      {feed.length === 0 ? (
        <p class="hint">{welcome(visit)}</p>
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
