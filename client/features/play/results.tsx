import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import type { Model } from '../../../shared/models/model.ts';
import { ALIVE, hasDied } from '../../../shared/models/players.ts';
import { fullNameOf, pluralTitle, singularTitle } from '../../../shared/models/terms.ts';
import type { Lived, RoundReport } from '../../../shared/protocol/round.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Fitted } from '../../chart/fitted.tsx';
import { Scrolls } from '../../controls/card.tsx';
import { Tile } from '../../controls/icon.tsx';
import { rich } from '../../controls/rich.ts';
import { HuntResults } from '../hunt/hunt.tsx';
import { useFetched } from '../room/fetching.ts';
import { playersIn } from '../room/playing.ts';
import { useRoom } from '../room/room-client.ts';
import { changeKept, kept, MOST_KEPT, snapshotsAreOnlyInTab } from '../snapshots/kept.ts';
import { besideInstinct, storyOf } from './figures.ts';
import { describeLife, fateIn } from './words.ts';
import './round.css';

/** The results name at least this many players, and always everyone who survived. */
const LEAST_NAMED = 5;

/** Fetches the round's report when it is first shown, and again when the run or anyone's name changes. */
function useReport(): { data?: RoundReport; fault?: string } {
  const { run, view } = useRoom();
  return useFetched<RoundReport>('round', `${run.value.id} ${view.value.classroom.namesVersion}`);
}

const Waiting = ({ fault }: { fault?: string }): VNode => <p class="hint">{fault ?? t('play.computingResults')}</p>;

export function ProjectedResults(): VNode {
  const isHunt = playersIn(useRoom())?.round?.hunt;
  return (
    <section class="card titled round-exhibit" aria-label={t('common.roundResults')}>
      <Scrolls>{isHunt ? <HuntResults /> : <FetchedResults />}</Scrolls>
    </section>
  );
}

function FetchedResults(): VNode {
  const { data, fault } = useReport();
  return data ? <ClassResults report={data} /> : <Waiting fault={fault} />;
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

/** Shows a player's life story. It saves itself as a snapshot, as the class may move on before the player does so. */
function Story({ report, lives }: { report: RoundReport; lives: Lived[] }): VNode {
  const { model, run, code } = useRoom();
  const round = `${code} ${run.value.id} ${report.from}`;
  const source = t('play.storySource', {
    world: fullNameOf(model.value),
    run: run.value.id,
    tick: report.from,
  });
  const figure = storyOf(model.value, report, lives, source);
  useEffect(
    () =>
      changeKept((all) => {
        const earlier = all.find((one) => one.round === round);
        if (earlier) return all.map((one) => (one === earlier ? { ...one, figure } : one));
        return all.length < MOST_KEPT ? [{ id: Date.now(), round, figure, caption: '' }, ...all] : all;
      }),
    [report],
  );
  return (
    <section class="stack" aria-label={t('play.yourLifeStory')}>
      <h3>{t('play.yourLifeStory')}</h3>
      <p class="news">
        {rich('play.longestLife', { lives: lives.length, life: <b>{describeLife(longestOf(lives))}</b> })}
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
        {kept.value.length < MOST_KEPT || kept.value.some((one) => one.round === round)
          ? t(snapshotsAreOnlyInTab() ? 'snapshots.onlyInThisTab' : 'play.storySaved')
          : t('play.storyNotSaved', { count: MOST_KEPT })}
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
  if (ranked.length === 0) return <p class="hint">{t('play.nobodyPlayed')}</p>;
  return (
    <div class="round-results">
      <h3>{t('play.howManyLasted', { lasted, count: ranked.length })}</h3>
      <section aria-label={t('play.theLongestLives')}>
        <h4>{lasted > LEAST_NAMED ? t('play.thoseWhoLasted') : t('play.theLongestLives')}</h4>
        <ol data-many={lasted > LEAST_NAMED}>
          {ranked.slice(0, Math.max(LEAST_NAMED, lasted)).map(({ id, name, best, lasted: alive }) => {
            const species = item(model.value.species, best.species);
            const named = !classroom.playersUnnamed && name;
            return (
              <li key={id}>
                <Tile species={species} />
                <bdi class="grow">{named || singularTitle(species)}</bdi>
                <small>
                  {t('common.ticks', { count: best.ticks })}
                  {alive && `, ${t('play.lasted')}`}
                </small>
              </li>
            );
          })}
        </ol>
      </section>
      <Causes model={model.value} deaths={report.players.flatMap(({ lives }) => lives.filter(hasDied))} />
      <figure>
        <Fitted figure={besideInstinct(model.value, report)} />
        <figcaption class="hint">{t('play.comparisonCaveat')}</figcaption>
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
    <section aria-label={t('play.causesOfDeath')}>
      <h4>{deaths.length > 0 ? t('play.howTheyDied', { count: deaths.length }) : t('play.noDeaths')}</h4>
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
              <span class="unseen">{pluralTitle({ plural })}</span>
              <bdi class="grow">{fateIn(model, fate)}</bdi>
              <b>{formatNumber(lives.length)}</b>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
