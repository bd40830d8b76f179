// This screen's options for the graph. They last while other tools are used, and are never sent.

import type { GraphSetUp } from '../../../shared/lessons/lesson.ts';
import { lineupOf } from '../../../shared/models/lookup.ts';
import type { Model } from '../../../shared/models/model.ts';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';
import { handedOver } from '../../connection/handover.ts';
import { roomSignal } from '../room/room-signal.ts';
import type { Scale, Span } from './figures.ts';

interface Choices {
  /** The run and the species that these choices were made for. Spans belong to the run, and the rest to the species. */
  run: number;
  lineup: string;
  view: 'time' | 'loop' | 'data';
  scale: Scale;
  zoom?: Span;
  spans: Span[];
  /** The index of the span that a drag sets. */
  active: number;
  pair?: [prey: number, predator: number];
  /** The other runs that are laid over this one. */
  others: number[];
  /** The set-up that a lesson last applied, and the run that it was applied to. */
  setUpFor?: string;
  /** The series that are left out, if a step has chosen them. Otherwise they are those that the chart leaves out. */
  hidden?: string[];
}

const FRESH: Choices = { run: 0, lineup: '', view: 'time', scale: 'shared', spans: [], active: 0, others: [] };

const chosen = roomSignal(() => FRESH);

chosen.value = handedOver('graph', () => chosen.peek()) ?? FRESH;

/** Returns the options for this run, and a function that changes them. A lesson's set-up is applied once for each run. */
export function choicesFor(
  run: number,
  model: Model,
  lesson: LessonView | null,
): [Choices, (changes: Partial<Choices>) => void] {
  const [last, lineup] = [chosen.value, lineupOf(model)];
  const kept =
    last.run === run
      ? last
      : { ...last, zoom: undefined, spans: [], active: 0, others: last.others.filter((id) => id !== run) };
  const own = { ...(last.lineup === lineup ? kept : FRESH), run, lineup };
  const setUp = lesson?.graph;
  const data = lesson?.data;
  const setUpFor = (setUp ?? data) && JSON.stringify([setUp, data?.name, run]);
  const ofStep: Partial<Choices> = { ...choicesOf(setUp, model), ...(data && { view: 'data' }), setUpFor };
  const now = setUpFor === own.setUpFor ? own : { ...own, ...ofStep };
  const choose = (changes: Partial<Choices>): void => {
    chosen.value = { ...now, ...changes };
  };
  return [now, choose];
}

function choicesOf(setUp: GraphSetUp | undefined, model: Model): Partial<Choices> {
  if (!setUp) return { hidden: undefined };
  const { series, scale = 'shared', spans = [] } = setUp;
  const hidden = model.series.map(({ id }) => id).filter((id) => series && !series.includes(id));
  return { view: 'time', zoom: undefined, active: 0, scale, spans, hidden };
}
