import './play.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import type { Model } from '../../../shared/models/model.ts';
import { ALIVE, hasDied } from '../../../shared/models/players.ts';
import type { Lived, RoundReport } from '../../../shared/protocol/round.ts';
import { capitalised, counted, formatNumber } from '../../../shared/text/wording.ts';
import { Fitted } from '../../chart/fitted.tsx';
import { Scrolls } from '../../controls/card.tsx';
import { Tile } from '../../controls/icon.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { changeKept, kept, MOST_KEPT } from '../snapshots/kept.ts';
import { besideInstinct, storyOf } from './figures.ts';
import { describeLife, fateIn } from './words.ts';

/** Besides all who lasted. */
const LEAST_NAMED = 5;

/** As it stands when this is first shown. */
function useReport(): { data?: RoundReport; fault?: string } {
  const { run, view } = useRoom();
  return useFetched<RoundReport>('round', `${run.value.id} ${view.value.classroom.generatedNames}`);
}

const Waiting = ({ fault }: { fault?: string }): VNode => (
  <p class="hint">{fault ?? 'Replaying it, to see how it went…'}</p>
);

export function ProjectedResults(): VNode {
  const { data, fault } = useReport();
  return (
    <section class="card titled round-exhibit" aria-label="How the round went">
      <Scrolls>{data ? <ClassResults report={data} /> : <Waiting fault={fault} />}</Scrolls>
    </section>
  );
}

export function Results({ ofClass }: { ofClass: boolean }): VNode {
  const { data, fault } = useReport();
  const { you } = useRoom().view.value;
  if (!data) return <Waiting fault={fault} />;
  const own = data.players.find(({ id }) => id === you.id)?.lives;
  return (
    <div class="sections">
      {own && <Story report={data} lives={own} />}
      {(ofClass || !own) && <ClassResults report={data} />}
    </div>
  );
}

/** It keeps itself as a snapshot, since the class may move on before its author thinks to. */
function Story({ report, lives }: { report: RoundReport; lives: Lived[] }): VNode {
  const { model, run, code } = useRoom();
  const source = `${capitalised(model.value.name)}, room ${code}, run ${run.value.id}, from tick ${formatNumber(report.from)}`;
  const figure = storyOf(model.value, report, lives, source);
  useEffect(
    () =>
      changeKept((all) => {
        const earlier = all.find((one) => one.figure.source === source);
        if (earlier) return all.map((one) => (one === earlier ? { ...one, figure } : one));
        return all.length < MOST_KEPT ? [{ id: Date.now(), figure, caption: '' }, ...all] : all;
      }),
    [report],
  );
  return (
    <section class="stack" aria-label="Your life story">
      <h3>Your life story</h3>
      <p class="news">
        {lives.length > 1 ? `You had ${counted(lives.length, 'life', 'lives')}. The longest had` : 'Your life had'}{' '}
        <b>{describeLife(longestOf(lives))}</b>.
      </p>
      <Fitted figure={figure} />
      <div>
        {figure.findings.map((sentence) => (
          <p key={sentence} dir="auto">
            {sentence}
          </p>
        ))}
      </div>
      <p class="hint">
        {kept.value.some((one) => one.figure.source === source)
          ? 'It is kept with your snapshots, and can be attached to an answer.'
          : `It is not kept, since you have ${MOST_KEPT} snapshots. Delete one under Graph, and come back.`}
      </p>
    </section>
  );
}

const longestOf = (lives: Lived[]): Lived => lives.reduce((best, life) => (life.ticks > best.ticks ? life : best));

function ClassResults({ report }: { report: RoundReport }): VNode {
  const { model, view } = useRoom();
  const { classroom } = view.value;
  const ranked = report.players
    .map((player) => ({
      ...player,
      lasted: player.lives.every(({ fate, from }) => fate === ALIVE && from <= report.from),
      best: longestOf(player.lives),
    }))
    .sort((a, b) => b.best.ticks - a.best.ticks || Number(b.lasted) - Number(a.lasted));
  const lasted = ranked.filter((player) => player.lasted).length;
  if (ranked.length === 0) return <p class="hint">Nobody played an animal for a tick.</p>;
  return (
    <div class="round-results">
      <h3>
        {formatNumber(lasted)} of {counted(ranked.length, 'player')} lasted from start to end
      </h3>
      <section aria-label="The longest lives">
        <h4>{lasted > LEAST_NAMED ? 'Those who lasted' : 'The longest lives'}</h4>
        <ol data-many={lasted > LEAST_NAMED}>
          {ranked.slice(0, Math.max(LEAST_NAMED, lasted)).map(({ id, name, best, lasted: alive }) => {
            const species = item(model.value.species, best.species);
            const named = !classroom.playersUnnamed && name;
            return (
              <li key={id}>
                <Tile species={species} />
                <bdi class="grow">{named || capitalised(species.name ?? species.id)}</bdi>
                <small>
                  {counted(best.ticks, 'tick')}
                  {alive && ', lasted'}
                </small>
              </li>
            );
          })}
        </ol>
      </section>
      <Causes model={model.value} deaths={report.players.flatMap(({ lives }) => lives.filter(hasDied))} />
      <figure>
        <Fitted figure={besideInstinct(model.value, report)} />
        <figcaption class="hint">
          Any steering also changes the luck of the whole board, so a small gap means little.
        </figcaption>
      </figure>
    </div>
  );
}

function Causes({ model, deaths }: { model: Model; deaths: Lived[] }): VNode {
  const groups = new Map<string, Lived[]>();
  for (const life of deaths)
    groups.set(`${life.species} ${life.fate}`, [...(groups.get(`${life.species} ${life.fate}`) ?? []), life]);
  const causes = [...groups].sort(([, a], [, b]) => b.length - a.length);
  return (
    <section aria-label="What ended lives">
      <h4>{deaths.length > 0 ? `How they died: ${counted(deaths.length, 'death')}` : 'No played animal died'}</h4>
      <ul>
        {causes.map(([key, lives]) => {
          const { species, fate } = item(lives, 0);
          const { plural, colour } = item(model.species, species);
          return (
            <li
              key={key}
              class="cause"
              style={{ '--share': `${(100 * lives.length) / item(causes, 0)[1].length}%`, '--hue': colour }}
            >
              <Tile species={model.species[species]} />
              <span class="unseen">{plural}</span>
              <bdi class="grow">{fateIn(model, fate)}</bdi>
              <b>{formatNumber(lives.length)}</b>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
