import type { VNode } from 'preact';
import { remember } from '../connection/memory.ts';
import { Section, Switch } from '../controls/fields.tsx';
import { Tile } from '../controls/icon.tsx';
import { SHORTCUTS } from '../state/shortcuts.ts';
import { useVisit } from '../state/visit.ts';

export function Rules(): VNode {
  const visit = useVisit();
  const model = visit.model.value;
  const { shortcuts } = visit.workspace;
  const setShortcuts = (on: boolean): void => {
    shortcuts.value = on;
    remember('shortcuts', on ? undefined : 'off');
  };
  return (
    <div class="sections">
      <p>{model.summary}</p>
      {model.rules(visit.params.value).map(({ title, species, lines }) => (
        <Section
          key={title}
          title={
            <>
              {species !== undefined && <Tile species={model.species[species]} />} {title}
            </>
          }
        >
          <ol class="prose">
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
        </Section>
      ))}
      <Section title="Keyboard">
        <Switch on={shortcuts.value} onChange={setShortcuts}>
          Use keyboard shortcuts
        </Switch>
        <dl class="facts">
          {SHORTCUTS.map(({ shown, does }) => (
            <div key={does}>
              <dt>{shown}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <p class="hint">
        The animals are Microsoft’s Fluent Emoji, and the icons are Lucide. <a href="/licenses.txt">Licences</a>
      </p>
    </div>
  );
}
