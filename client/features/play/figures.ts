// Builds a round's two graphs: one player's lives, and the populations as played against those under instinct.

import { item } from '../../../shared/item.ts';
import type { Model } from '../../../shared/models/model.ts';
import { ALIVE } from '../../../shared/models/players.ts';
import { pluralTerm, singularTerm, singularTitle } from '../../../shared/models/terms.ts';
import type { Figure } from '../../../shared/protocol/evidence.ts';
import type { Lived, RoundReport } from '../../../shared/protocol/round.ts';
import { anyOf, inWords, t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { MUTED } from '../../board/pen.ts';
import { describeLife, fateIn, GAUGES } from './words.ts';

const MOST_LIVES = 36;
const MOST_PANELS = 3;

const topOf = (points: number[]): number => Math.ceil(1.08 * Math.max(5, ...points.filter((_, at) => at % 2)));
const ticksOf = ({ from, to }: RoundReport): Figure['x'] => ({
  label: t('common.tick'),
  from,
  to: Math.max(to, from + 1),
});

/** Graphs one player's lives by their gauges. If no animal has a gauge, each life is drawn one step higher. */
export function storyOf(model: Model, report: RoundReport, all: readonly Lived[], source: string): Figure {
  const lives = all.slice(0, MOST_LIVES);
  const gauges = [...new Set(lives.flatMap(({ gauge }) => (gauge ? GAUGES[gauge.what] : [])))];
  const lines = lives.map(({ species, gauge, from, ticks }, at) => ({
    colour: item(model.species, species).colour,
    dash: 0,
    points: gauges.length > 0 ? (gauge?.points ?? []) : [from, at + 1, from + ticks, at + 1],
  }));
  const sentences = lives.map((life, at) =>
    t('play.lifeSummary', {
      number: at + 1,
      one: singularTerm(item(model.species, life.species)),
      from: life.from,
      fate: fateIn(model, life.fate).replace(/^./, (first) => first.toLowerCase()),
      life: describeLife(life),
    }),
  );
  const deaths = lives.filter(({ fate }) => fate !== ALIVE);
  return {
    title: t('play.myLifeStory'),
    source,
    x: ticksOf(report),
    panels: [
      { label: inWords(anyOf(gauges)) || t('play.life'), top: topOf(lines.flatMap(({ points }) => points)), lines },
    ],
    spans: [],
    changes: deaths.map(({ from, ticks }) => from + ticks),
    legend: [
      ...[...new Set(lives.map(({ species }) => item(model.species, species)))].map((species) => ({
        label: singularTitle(species),
        colour: species.colour,
        dash: 0,
      })),
      ...(deaths.length > 0 ? [{ label: t('play.aLifeEnds'), colour: MUTED, dash: 2 }] : []),
    ],
    findings:
      all.length > lives.length
        ? [...sentences, t('play.andMoreLives', { count: all.length - lives.length })]
        : sentences,
  };
}

/** Graphs the most played species' populations, as played and as instinct alone would have left them. */
export function besideInstinct(model: Model, report: RoundReport): Figure {
  const played = report.players.flatMap(({ lives }) => lives.map(({ species }) => species));
  const times = (species: number): number => played.filter((one) => one === species).length;
  const shown = [...new Set(played)]
    .sort((a, b) => times(b) - times(a))
    .slice(0, MOST_PANELS)
    .sort((a, b) => a - b);
  return {
    title: t('play.instinctComparisonTitle'),
    source: '',
    x: ticksOf(report),
    panels: shown.map((species) => {
      const [ours, theirs] = [item(report.played, species), item(report.instinct, species)];
      const { plural, colour } = item(model.species, species);
      const [mean = '', other = ''] = [ours, theirs].map((course) => formatNumber(Math.round(course.mean)));
      return {
        label: t('play.instinctComparisonSummary', { species: pluralTerm({ plural }), mean, other }),
        top: topOf([...ours.points, ...theirs.points]),
        lines: [
          { colour: MUTED, dash: 2, points: theirs.points },
          { colour, dash: 0, points: ours.points },
        ],
      };
    }),
    spans: [],
    changes: [],
    legend: [
      { label: t('play.asPlayed'), colour: MUTED, dash: 0 },
      { label: t('play.leftToInstinct'), colour: MUTED, dash: 2 },
    ],
    findings: [],
  };
}
