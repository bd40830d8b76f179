import type { VNode } from 'preact';
import { MODELS } from '../../../shared/models/index.ts';
import type { Model } from '../../../shared/models/model.ts';
import { presetOf } from '../../../shared/models/setup.ts';
import { fullNameOf, titleOf } from '../../../shared/models/terms.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { usePress } from '../../controls/press.ts';
import { Allowed } from '../room/allowed.tsx';
import { gallery } from '../room/open-gallery.ts';
import { useRoom } from '../room/room-client.ts';
import { MakeYourOwn } from './make-your-own.tsx';
import { MyWorlds } from './my-worlds.tsx';
import { Picture } from './picture.tsx';

export function Gallery(): VNode {
  const room = useRoom();
  const { remembered } = room.view.value;
  const present = presetOf(room.model.value, room.params.value);
  const choose = async (model: string, preset?: string): Promise<void> => {
    await room.send({ type: 'model', model, preset });
    gallery.close();
  };
  const press = usePress(choose);
  return (
    <Allowed to="model" explained class="stack gallery">
      <p class="hint">{room.whyNot('model') ?? t('worlds.help')}</p>
      <MakeYourOwn />
      <MyWorlds />
      {[...MODELS]
        .sort((a, b) => Number(!a.data) - Number(!b.data))
        .map((model) => (
          <section key={model.id} class="stack">
            <div class="row">
              <h3 class="grow">{isFoodWeb(model) ? t('worlds.ecosystems') : fullNameOf(model)}</h3>
              {model.id !== room.model.value.id && remembered.includes(model.id) && (
                <Button
                  label={t('worlds.namedWithLastSettings', {
                    world: isFoodWeb(model) ? t('worlds.ecosystem') : titleOf(model),
                  })}
                  onClick={() => choose(model.id)}
                >
                  {t('worlds.withLastSettings')}
                </Button>
              )}
            </div>
            <p class="hint">{isFoodWeb(model) ? t('worlds.ecosystemDescription') : model.summary}</p>
            <div class="cards">
              {model.presets.map((preset) => (
                <button
                  key={preset.id}
                  type="button"
                  aria-current={preset === present}
                  onClick={(event) => press(event, model.id, preset.id)}
                >
                  <Picture model={model} preset={preset.id} />
                  <b>
                    {!model.data && `${titleOf(model)}: `}
                    {translated(preset.name)} {preset === present && <span class="badge">{t('common.openNow')}</span>}
                  </b>
                  <small>{preset.summary}</small>
                </button>
              ))}
            </div>
          </section>
        ))}
    </Allowed>
  );
}

/** Food webs are listed together as "Ecosystems", since their model's own name is that of just one of them. */
function isFoodWeb({ editor }: Model): boolean {
  return editor === 'food-web';
}
