import evidence from 'icon:lucide/clipboard-list';
import explore from 'icon:lucide/search';
import change from 'icon:lucide/sliders-horizontal';
import users from 'icon:lucide/users';
import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CommandType } from '../../shared/engine/commands/index.ts';
import type { Model } from '../../shared/models/model.ts';
import { Button } from '../controls/button.tsx';
import { Scrolls } from '../controls/card.tsx';
import { lazy } from '../controls/lazy.tsx';
import { selectionIn } from '../features/board/selection.ts';
import type { Tool } from '../features/room/open-tool.ts';
import { openTool, showTool } from '../features/room/open-tool.ts';
import { type RoomClient, useRoom } from '../features/room/room-client.ts';
import { Pending } from '../features/settings/pending.tsx';

interface Group {
  label: string;
  icon: string;
  /** The first is the one that the group opens at. */
  tools: Tool[];
}

const GROUPS: Group[] = [
  { label: 'Explore', icon: explore, tools: ['why', 'energy', 'rules'] },
  { label: 'Change', icon: change, tools: ['web', 'settings', 'disturb', 'paint', 'load'] },
  { label: 'Evidence', icon: evidence, tools: ['runs', 'luck', 'files'] },
  { label: 'Class', icon: users, tools: ['teams', 'people', 'activity', 'hosting'] },
];

/** A tool that `needs` a command is absent from a screen that may not send it, and one with `suits` from other models. */
const TOOLS: Record<Tool, { label: string; needs?: CommandType; suits?(model: Model): boolean }> = {
  why: { label: 'Why?' },
  rules: { label: 'Rules' },
  settings: { label: 'Settings', needs: 'params' },
  energy: { label: 'Energy', suits: ({ data }) => data !== undefined },
  web: { label: 'Web', needs: 'loadBoard', suits: ({ data }) => data !== undefined },
  disturb: { label: 'Disturb', needs: 'disturb', suits: ({ disturbances }) => disturbances.length > 0 },
  paint: { label: 'Paint', needs: 'paint' },
  load: { label: 'Load', needs: 'loadBoard' },
  runs: { label: 'Runs' },
  luck: { label: 'Luck?' },
  files: { label: 'Files' },
  teams: { label: 'Teams' },
  people: { label: 'People' },
  activity: { label: 'Activity' },
  hosting: { label: 'Room', needs: 'policy' },
};

const Content = lazy(async () => (await import('./tool-content.tsx')).ToolContent);

function groupsFor(room: RoomClient): Group[] {
  const offered = (tool: Tool): boolean => {
    const { needs, suits } = TOOLS[tool];
    return (!needs || !room.barredFrom(needs)) && suits?.(room.model.value) !== false;
  };
  return GROUPS.map((group) => ({ ...group, tools: group.tools.filter(offered) })).filter(
    ({ tools }) => tools.length > 0,
  );
}

/** The open tool, which closes if this screen may no longer use it. */
export function useOpenTool(): Tool | undefined {
  const tool = openTool.value;
  const offered = groupsFor(useRoom()).some(({ tools }) => tool && tools.includes(tool));
  useLayoutEffect(() => void (offered || showTool(undefined)), [offered]);
  return offered ? tool : undefined;
}

export function closeTool(room: RoomClient): void {
  showTool(undefined);
  selectionIn(room).pick(undefined);
}

export function ToolRail(): VNode {
  const room = useRoom();
  return (
    <nav class="rail" aria-label="Tools">
      {groupsFor(room).map(({ label, icon, tools }) => {
        const isOpen = tools.some((tool) => tool === openTool.value);
        return (
          <Button
            key={label}
            id={`group-${label}`}
            kind="quiet"
            icon={icon}
            expanded={isOpen}
            onClick={() => (isOpen ? closeTool(room) : showTool(tools[0]))}
          >
            {label}
          </Button>
        );
      })}
    </nav>
  );
}

export function ToolPanel({ tool }: { tool: Tool }): VNode {
  const room = useRoom();
  const panel = useRef<HTMLElement>(null);
  const group = groupsFor(room).find(({ tools }) => tools.includes(tool));
  useLayoutEffect(() => {
    const element = panel.current;
    // Someone who opened it from the board is still steering the board.
    if (!document.activeElement?.closest('.board')) element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement))
        document.getElementById(`group-${group?.label}`)?.focus({ preventScroll: true });
    };
  }, [group?.label]);
  return (
    <section ref={panel} class="card tool" tabIndex={-1} aria-labelledby="tool-title">
      <header>
        <h2 id="tool-title" class={room.projector ? undefined : 'unseen'}>
          {TOOLS[tool].label}
        </h2>
        {!room.projector &&
          group?.tools.map((tab) => (
            <Button key={tab} kind="quiet" class="tab" pressed={tab === tool} onClick={() => showTool(tab)}>
              {TOOLS[tab].label}
            </Button>
          ))}
        <Button kind="quiet" class="shut" icon={close} label="Close" onClick={() => closeTool(room)} />
      </header>
      <Scrolls key={tool} class="tool-body">
        <Content tool={tool} />
      </Scrolls>
      {(tool === 'settings' || tool === 'web') && <Pending />}
    </section>
  );
}
