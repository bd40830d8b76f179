import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../shared/text/message.ts';
import { Button } from '../controls/button.tsx';
import { Scrolls } from '../controls/card.tsx';
import { lazy } from '../controls/lazy.tsx';
import { openTool, showTool, type Tool } from '../features/room/open-tool.ts';
import { type RoomClient, useRoom } from '../features/room/room-client.ts';
import { selectionIn } from '../features/room/selection.ts';
import { Pending } from '../features/settings/pending.tsx';
import { groupsFor, TOOLS } from './tools.ts';

const Content = lazy(async () => (await import('./tool-content.tsx')).ToolContent);

/** Returns the open tool, and closes it if this screen may no longer use it. */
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

/** The tool last used in each group. */
const lastUsed = new Map<string, Tool>();

export function ToolRail(): VNode {
  const room = useRoom();
  return (
    <nav class="rail" aria-label={t('screens.tools')}>
      {groupsFor(room).map(({ label, icon, tools }) => {
        const isOpen = tools.some((tool) => tool === openTool.value);
        const usual = tools.find((tool) => tool === lastUsed.get(label)) ?? tools[0];
        return (
          <Button
            key={label}
            id={`group-${label}`}
            kind="quiet"
            icon={icon}
            expanded={isOpen}
            onClick={() => (isOpen ? closeTool(room) : showTool(usual))}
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
  if (group) lastUsed.set(group.label, tool);
  const hasTabs = !room.projector && tool !== 'web';
  useLayoutEffect(() => {
    const element = panel.current;
    // The focus stays on the board for someone who opened the tool from there, and in the task for someone who is answering.
    if (!document.activeElement?.closest('.board, .task')) element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement))
        document.getElementById(`group-${group?.label}`)?.focus({ preventScroll: true });
    };
  }, [group?.label]);
  return (
    <section ref={panel} class="card tool" tabIndex={-1} aria-labelledby="tool-title">
      <header>
        <h2 id="tool-title" class={hasTabs ? 'unseen' : undefined}>
          {TOOLS[tool].label}
        </h2>
        {hasTabs &&
          group?.tools.map((tab) => (
            <Button key={tab} kind="quiet" class="tab" pressed={tab === tool} onClick={() => showTool(tab)}>
              {TOOLS[tab].label}
            </Button>
          ))}
        <Button kind="quiet" class="shut" icon={close} label={t('common.close')} onClick={() => closeTool(room)} />
      </header>
      <Scrolls key={tool} class="tool-body">
        <Content tool={tool} />
      </Scrolls>
      {(tool === 'settings' || tool === 'web') && <Pending />}
    </section>
  );
}
