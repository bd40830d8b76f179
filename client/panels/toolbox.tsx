import rules from 'icon:lucide/book-open';
import why from 'icon:lucide/circle-question-mark';
import luck from 'icon:lucide/dices';
import files from 'icon:lucide/folder-open';
import teams from 'icon:lucide/git-fork';
import runs from 'icon:lucide/history';
import paint from 'icon:lucide/paintbrush';
import settings from 'icon:lucide/sliders-horizontal';
import people from 'icon:lucide/users';
import close from 'icon:lucide/x';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../shared/wording.ts';
import { Button, Steering } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';
import { lazy } from '../controls/lazy.tsx';
import { useVisit } from '../state/visit.ts';
import type { Tool } from '../state/workspace.ts';

const TOOLS: Record<Tool, { label: string; title: string; icon: string }> = {
  settings: { label: 'Settings', title: 'Settings', icon: settings },
  why: { label: 'Why?', title: 'Why?', icon: why },
  paint: { label: 'Paint', title: 'Paint the board', icon: paint },
  rules: { label: 'Rules', title: 'The rules', icon: rules },
  runs: { label: 'Runs', title: 'This room’s runs', icon: runs },
  teams: { label: 'Teams', title: 'Teams', icon: teams },
  luck: { label: 'Luck?', title: 'Was it luck?', icon: luck },
  files: { label: 'Files', title: 'Open and download', icon: files },
  people: { label: 'People', title: 'People', icon: people },
};

const ToolContent = lazy(async () => (await import('../tools/index.tsx')).ToolContent);

export function ToolRail(): VNode {
  const { tool } = useVisit().workspace;
  return (
    <nav class="rail" aria-label="Tools">
      {Object.entries(TOOLS).map(([id, { label, icon }]) => (
        <button
          key={id}
          id={`tool-${id}`}
          type="button"
          aria-expanded={tool.value === id}
          onClick={() => {
            tool.value = tool.value === id ? undefined : (id as Tool);
          }}
        >
          <Icon src={icon} />
          <span>{label}</span>
        </button>
      ))}
    </nav>
  );
}

export function ToolPanel({ tool }: { tool: Tool }): VNode {
  const { workspace, selection } = useVisit();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    // Someone who opened it from the board is still steering the board.
    const fromBoard = document.activeElement?.closest('.board');
    if (!fromBoard) panel.current?.focus({ preventScroll: true });
    // On a phone the panel is a sheet, and the board is scrolled into the space above it.
    document.querySelector('.stage')?.scrollIntoView({ block: 'start' });
    return () => {
      if (document.activeElement === document.body || panel.current?.contains(document.activeElement)) {
        document.getElementById(`tool-${tool}`)?.focus({ preventScroll: true });
      }
    };
  }, []);
  const shut = (): void => {
    workspace.tool.value = undefined;
    selection.pick(undefined);
  };
  return (
    <section ref={panel} class="card tool" tabIndex={-1} aria-labelledby="tool-title">
      <header>
        <h2 id="tool-title">{TOOLS[tool].title}</h2>
        <Button kind="quiet" icon={close} label="Close" onClick={shut} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="tool-body" tabIndex={0}>
        <ToolContent tool={tool} />
      </div>
      {tool === 'settings' && <Pending />}
    </section>
  );
}

/** Stays in view under the settings, whichever of them has been scrolled to. */
function Pending(): VNode | null {
  const visit = useVisit();
  const waiting = Object.keys(visit.view.value.controls.pending).length;
  if (waiting === 0) return null;
  return (
    <Steering class="pending">
      <p role="status">{counted(waiting, 'change waits', 'changes wait')} for a new start.</p>
      <Button kind="primary" onClick={() => visit.send({ type: 'newBoard', seed: visit.run.value.seed })}>
        Apply and start again
      </Button>
    </Steering>
  );
}
