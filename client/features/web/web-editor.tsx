import download from 'icon:lucide/download';
import plus from 'icon:lucide/plus';
import scale from 'icon:lucide/scale';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picture } from '../../../shared/models/ecosystem/palette.ts';
import { writeEcosystem } from '../../../shared/models/ecosystem/report.ts';
import { type Ecosystem, MOST_SPECIES } from '../../../shared/models/ecosystem/web.ts';
import { Button } from '../../controls/button.tsx';
import { fileName } from '../../controls/file-name.ts';
import { save } from '../../controls/save.ts';
import { tell } from '../../controls/toasts.tsx';
import { loadBoard } from '../files/loading.ts';
import { FilePicker } from '../files/pickers.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { Balancing, isProposing, search, startBalancing } from './balancing.tsx';
import { idFor, withArrow, withSpecies } from './changes.ts';
import { checkedDraft, edit, isLeftBehind, ownDraft, roomsWeb, roomsWebAsPainted, setDraft, start } from './draft.ts';
import { Palette } from './palette.tsx';
import { Sketchpad } from './sketchpad.tsx';
import { NameField, SpeciesDetails } from './species-details.tsx';

export function WebEditor(): VNode {
  const room = useRoom();
  const [chosen, setChosen] = useState<string | undefined>(undefined);
  const [adding, setAdding] = useState(false);
  const draft = ownDraft.value;
  const web = draft?.web ?? roomsWeb(room);
  const one = web.species.find(({ id }) => id === chosen);
  const edition = JSON.stringify(web);
  const valid = !draft || checkedDraft.value.web !== undefined;
  const finished = (): Ecosystem => (draft && checkedDraft.value.web) || roomsWebAsPainted(room);
  const full = web.species.length >= MOST_SPECIES;
  const add = (picture: Picture): void => {
    const id = idFor(web, picture.id);
    edit(
      room,
      (now) => withSpecies(now, picture),
      (fresh) => [...fresh, id],
    );
    if (ownDraft.value?.web.water !== web.water)
      tell(`The board will have some ${picture.habitat}, for the ${picture.plural}.`);
    setChosen(id);
    setAdding(false);
  };
  const drawArrow = (food: string, eater: string): void => {
    if (web.species.find(({ id }) => id === eater)?.kind === 'animal')
      edit(room, (now) => withArrow(now, food, eater, true));
    else tell('A plant eats nothing. An arrow follows the energy, so drag from the food to its eater.');
  };
  return (
    <div class="stack web-editor">
      {isLeftBehind(room) && (
        <p class="news">This is your own draft. The room has gone to another web since: press Discard to see it.</p>
      )}
      <Sketchpad
        web={web}
        chosen={chosen}
        onChoose={(id) => setChosen(id === chosen ? undefined : id)}
        onArrow={drawArrow}
      />
      <div class="row">
        <Button
          icon={plus}
          disabled={full}
          title={full ? `A web takes ${MOST_SPECIES} species` : undefined}
          onClick={() => setAdding(true)}
        >
          Add a species
        </Button>
        <Button
          icon={scale}
          disabled={!valid || typeof search.value?.report === 'number'}
          onClick={() => startBalancing(finished(), edition)}
        >
          Balance it
        </Button>
      </div>
      <Balancing edition={edition} />
      {one ? (
        <SpeciesDetails key={one.picture} web={web} one={one} onRenamed={setChosen} />
      ) : (
        <>
          <p class="hint">Drag from a food to its eater to draw an arrow. Tap a species for its details.</p>
          <details class="group">
            <summary>This world as a file</summary>
            <div class="stack">
              <NameField
                label="Name of the world"
                value={web.name}
                onSet={(name) => edit(room, (now) => ({ ...now, name }))}
              />
              <div class="row">
                <Button icon={download} disabled={!valid} onClick={() => saveWorld(finished())}>
                  Download the world
                </Button>
                <Allowed to="loadBoard" class="contents">
                  <FilePicker onPick={(file) => loadBoard(room, file)}>Open one for everyone</FilePicker>
                </Allowed>
              </div>
            </div>
          </details>
        </>
      )}
      {draft && !isProposing(edition) && <DraftBar />}
      {adding && <Palette web={web} onPick={add} onClose={() => setAdding(false)} />}
    </div>
  );
}

function saveWorld(web: Ecosystem): void {
  save(fileName(['world', web.name], 'json'), new Blob([writeEcosystem(web)], { type: 'application/json' }));
}

function DraftBar(): VNode {
  const room = useRoom();
  const { web, fault } = checkedDraft.value;
  return (
    <div class="draft-bar" data-faulty={fault !== undefined}>
      <p role="status">{fault ?? 'Only you see these changes.'}</p>
      {web && (
        <Allowed to="loadBoard" class="contents">
          <Button kind="primary" title="Starts a new run of this web, for everyone" onClick={() => start(room, web)}>
            Start this web
          </Button>
        </Allowed>
      )}
      <Button onClick={() => setDraft(undefined)}>Discard</Button>
    </div>
  );
}
