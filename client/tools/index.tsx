import type { VNode } from 'preact';
import type { Tool } from '../state/workspace.ts';
import { Files } from './files.tsx';
import { Luck } from './luck.tsx';
import { Paint } from './paint.tsx';
import { People } from './people.tsx';
import { Rules } from './rules.tsx';
import { Runs } from './runs.tsx';
import { Settings } from './settings.tsx';
import { Teams } from './teams.tsx';
import { Why } from './why.tsx';

const CONTENT: Record<Tool, () => VNode> = {
  settings: Settings,
  why: Why,
  paint: Paint,
  rules: Rules,
  runs: Runs,
  teams: Teams,
  luck: Luck,
  files: Files,
  people: People,
};

export function ToolContent({ tool }: { tool: Tool }): VNode {
  const Content = CONTENT[tool];
  return <Content />;
}
