import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { pathTo, SINGLE_FILE } from '../../connection/paths.ts';
import { Section, Switch } from '../../controls/fields.tsx';
import { Tile } from '../../controls/icon.tsx';
import { save } from '../../controls/save.ts';
import { Explained } from '../definitions/explained.tsx';
import { SHORTCUTS, setShortcuts, shortcutsOn } from '../playback/shortcuts.ts';
import { useRoom } from '../room/room-client.ts';
import { FoodWeb } from './food-web.tsx';

/** Downloads the licences. The single file holds them inside itself, so a link cannot reach them. */
async function saveLicences(event: Event): Promise<void> {
  event.preventDefault();
  save('licenses.txt', await (await request('/licenses.txt')).blob());
}

export function Rules(): VNode {
  const room = useRoom();
  const model = room.model.value;
  return (
    <div class="sections">
      <p>
        <Explained text={model.summary} />
      </p>
      {model.foodWeb && (
        <Section title={t('common.whoEatsWhom')}>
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
              <li key={line}>
                <Explained text={line} />
              </li>
            ))}
          </ol>
        </Section>
      ))}
      <Section title={t('common.keyboard')}>
        <Switch on={shortcutsOn.value} onChange={setShortcuts}>
          {t('rules.useKeyboardShortcuts')}
        </Switch>
        <dl class="facts">
          {SHORTCUTS.map(({ key, does }) => (
            <div key={does}>
              <dt>{key === ' ' ? t('rules.spaceKey') : <kbd>{key}</kbd>}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <p class="hint">
        {t('rules.credits')}{' '}
        <a href={pathTo('/licenses.txt')} onClick={SINGLE_FILE ? saveLicences : undefined}>
          {t('rules.licences')}
        </a>
      </p>
    </div>
  );
}
