import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { lazy } from '../../controls/lazy.tsx';
import { useRoom } from '../room/room-client.ts';
import type { TermName } from './definitions.ts';

const DefinitionDialog = lazy(async () => (await import('./definition-dialog.tsx')).DefinitionDialog);

const opened = signal<TermName | undefined>(undefined);

function open(name: TermName | undefined): void {
  opened.value = name;
}

/** A word that explains itself when it is pressed. */
export function Term({ name, children }: { name: TermName; children: ComponentChildren }): VNode {
  if (useRoom().projector) return <span>{children}</span>;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    open(name);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button element cannot wrap along with its sentence.
    <span
      class="term"
      role="button"
      tabIndex={0}
      aria-haspopup="dialog"
      onClick={() => open(name)}
      onKeyDown={onKeyDown}
    >
      {children}
    </span>
  );
}

export function OpenDefinition(): VNode | null {
  const name = opened.value;
  return name ? (
    <div class="open-definition">
      <DefinitionDialog name={name} onClose={() => open(undefined)} />
    </div>
  ) : null;
}
