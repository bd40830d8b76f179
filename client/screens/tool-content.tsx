import type { VNode } from 'preact';
import { t } from '../../shared/text/message.ts';
import { Section } from '../controls/fields.tsx';
import { lazy } from '../controls/lazy.tsx';
import { Disturb } from '../features/disturb/disturb.tsx';
import { Energy } from '../features/energy/energy.tsx';
import { Luck } from '../features/experiment/luck.tsx';
import { Feed } from '../features/feed/feed.tsx';
import { Files } from '../features/files/files.tsx';
import { Load } from '../features/files/load.tsx';
import { Paint } from '../features/paint/paint.tsx';
import { HostControls } from '../features/people/host-controls.tsx';
import { People } from '../features/people/people.tsx';
import { Pace } from '../features/playback/transport.tsx';
import { HostsContentMenu } from '../features/projector/content-menu.tsx';
import type { Tool } from '../features/room/open-tool.ts';
import { useRoom } from '../features/room/room-client.ts';
import { Rules } from '../features/rules/rules.tsx';
import { Runs } from '../features/runs/runs.tsx';
import { Settings } from '../features/settings/settings.tsx';
import { Teams } from '../features/teams/teams.tsx';
import { Why } from '../features/why/why.tsx';
import { isCramped, isNarrow } from './narrow.ts';

/** Shows Settings, with the speed control on a screen where an open tool has taken its place. */
function SettingsWithPace(): VNode {
  return (
    <>
      {isCramped.value && <Pace />}
      <Settings />
    </>
  );
}

/** Shows the host's controls, with the projector's menu on a screen whose top bar has no room for it. */
function HostControlsWithMenu(): VNode {
  return (
    <div class="stack">
      {isNarrow.value && <HostsContentMenu />}
      <HostControls />
    </div>
  );
}

const Genes = lazy(async () => (await import('../features/genes/genes.tsx')).Genes);
const ChosenHistograms = lazy(async () => (await import('../features/real-data/data-histogram.tsx')).ChosenHistograms);
const Selection = lazy(async () => (await import('../features/genes/selection.tsx')).Selection);

/** Shows "Was it luck?", after "Selection or chance?" in a world with genes. */
function LuckOrSelection(): VNode {
  if (!useRoom().model.value.genes) return <Luck />;
  return (
    <div class="sections">
      <Selection />
      <Section title={t('selection.luckOfSpecies')}>
        <Luck />
      </Section>
    </div>
  );
}

const CONTENT: Record<Tool, (props: object) => VNode> = {
  progress: lazy(async () => (await import('../features/work/class-grid.tsx')).ClassGrid),
  ask: lazy(async () => (await import('../features/questions/ask.tsx')).Ask),
  marks: lazy(async () => (await import('../features/marks/marks.tsx')).Marks),
  work: lazy(async () => (await import('../features/work/work.tsx')).Answers),
  write: lazy(async () => (await import('../features/lessons/editor.tsx')).LessonEditor),
  why: Why,
  genes: () => <Genes realData={<ChosenHistograms />} />,
  play: lazy(async () => (await import('../features/play/play.tsx')).Play),
  rules: Rules,
  settings: SettingsWithPace,
  energy: Energy,
  web: lazy(async () => (await import('../features/food-web-editor/web-editor.tsx')).WebEditor),
  disturb: Disturb,
  paint: Paint,
  load: Load,
  graph: lazy(async () => (await import('../features/graph/graph.tsx')).Graph),
  experiment: lazy(async () => (await import('../features/experiment/experiment.tsx')).Experiment),
  runs: Runs,
  luck: LuckOrSelection,
  files: Files,
  people: People,
  students: lazy(async () => (await import('../features/students/students.tsx')).Students),
  teams: Teams,
  activity: Feed,
  hosting: HostControlsWithMenu,
};

export function ToolContent({ tool }: { tool: Tool }): VNode {
  const Content = CONTENT[tool];
  return <Content />;
}
