import type { VNode } from 'preact';
import { pathTo } from '../../connection/paths.ts';
import { Section, Switch } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { SHORTCUTS, setShortcuts, shortcutsOn } from '../playback/shortcuts.ts';
import { useRoom } from '../room/room-client.ts';
import { FoodWeb } from './food-web.tsx';

export function Rules(): VNode {
  const room = useRoom();
  const model = room.model.value;
  return (
    <div class="sections">
      <p>{model.summary}</p>
      {model.foodWeb && (
        <Section title="Who eats whom">
          <FoodWeb />
        </Section>
      )}
      {model.rules(room.params.value).map(({ title, species, lines }, place) => (
        <Section
          key={place}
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
        <Switch on={shortcutsOn.value} onChange={setShortcuts}>
          Use keyboard shortcuts
        </Switch>
        <dl class="facts">
          {SHORTCUTS.map(({ key, does }) => (
            <div key={does}>
              <dt>{key === ' ' ? 'Space' : <kbd>{key}</kbd>}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <p class="hint">
        Most of the animals are Microsoft’s Fluent Emoji, the icons are Lucide, and the type is the Braille Institute’s
        Atkinson Hyperlegible Next. <a href={pathTo('/licenses.txt')}>Licences</a>
      </p>
    </div>
  );
}
