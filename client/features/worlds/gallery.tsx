import type { VNode } from 'preact';
import { MODELS } from '../../../shared/models/index.ts';
import { presetOf } from '../../../shared/models/setup.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { usePress } from '../../controls/press.ts';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { titleOf } from './names.ts';
import { gallery } from './open-gallery.ts';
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
      <p class="hint">{room.whyNot('model') ?? 'Choosing one starts a new board for everyone. You can undo it.'}</p>
      {[...MODELS]
        .sort((a, b) => Number(!a.data) - Number(!b.data))
        .map((model) => (
          <section key={model.id} class="stack">
            <div class="row">
              <h3 class="grow">{model.data ? 'Ecosystems' : capitalised(model.name)}</h3>
              {model.id !== room.model.value.id && remembered.includes(model.id) && (
                <Button
                  label={`${model.data ? 'Ecosystem' : titleOf(model)} with this room’s last settings`}
                  onClick={() => choose(model.id)}
                >
                  With this room’s last settings
                </Button>
              )}
            </div>
            <p class="hint">{model.data ? 'Plants, energy, and a food web that you can change.' : model.summary}</p>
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
                    {preset.name} {preset === present && <span class="badge">Open now</span>}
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
