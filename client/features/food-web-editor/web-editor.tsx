import '../../board/palette-art.ts';
import bookmark from 'icon:lucide/bookmark-plus';
import download from 'icon:lucide/download';
import plus from 'icon:lucide/plus';
import scale from 'icon:lucide/scale';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Picture } from '../../../shared/models/ecosystem/palette.ts';
import { parametersOf } from '../../../shared/models/ecosystem/parameters.ts';
import { writeEcosystem } from '../../../shared/models/ecosystem/report.ts';
import { idFor, withArrow, withSpecies } from '../../../shared/models/ecosystem/reshaping.ts';
import { conservesEnergy, dietsOf, type Ecosystem, MOST_SPECIES } from '../../../shared/models/ecosystem/web.ts';
import { pluralTerm } from '../../../shared/models/terms.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { fileName } from '../../controls/file-name.ts';
import { FilePicker } from '../../controls/file-picker.tsx';
import { save } from '../../controls/save.ts';
import { tell } from '../../controls/toasts.tsx';
import { loadBoard } from '../files/loading.ts';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { ownDraft, setDraft } from '../room/web-draft.ts';
import { Balancing, isProposing, search, startBalancing } from './balancing.tsx';
import {
  checkedDraft,
  editDraft,
  editedWorld,
  followRoom,
  isFromScratch,
  isLeftBehind,
  roomsWeb,
  roomsWebAsPainted,
  startWeb,
} from './draft.ts';
import { keepWorld } from './keep-world.ts';
import { Palette } from './palette.tsx';
import { Sketchpad } from './sketchpad.tsx';
import { SpeciesDetails, WordField } from './species-details.tsx';
import { IdleArrows, LimitedSpecies } from './web-notes.tsx';

export function WebEditor(): VNode {
  const room = useRoom();
  const [chosen, setChosen] = useState<string | undefined>(undefined);
  const [adding, setAdding] = useState(false);
  useEffect(() => followRoom(room), [room.chosenParams.value]);
  const draft = ownDraft.value;
  const web = draft?.web ?? roomsWeb(room);
  const one = web.species.find(({ id }) => id === chosen);
  const edition = editionOf(web);
  const valid = !draft || checkedDraft.value.web !== undefined;
  const finished = (): Ecosystem => (draft && checkedDraft.value.web) || roomsWebAsPainted(room);
  // Water is placed at random, so a saved world gets a map of the shores that are on screen.
  const withShores = (kept: Ecosystem): Ecosystem => {
    if (kept.map || isFromScratch() || isLeftBehind(room) || kept.water !== roomsWeb(room).water) return kept;
    const { map } = roomsWebAsPainted(room, true);
    return map ? { ...kept, map } : kept;
  };
  const full = web.species.length >= MOST_SPECIES;
  const add = (picture: Picture): void => {
    const id = idFor(web, picture.id);
    editDraft(
      room,
      (now) => withSpecies(now, picture),
      (fresh) => [...fresh, id],
    );
    if (ownDraft.value?.web.water !== web.water)
      tell(t('web.groundAddedNote', { ground: translated(picture.habitat), species: pluralTerm(picture) }));
    setChosen(id);
    setAdding(false);
  };
  const drawArrow = (food: string, eater: string): void => {
    if (web.species.find(({ id }) => id === eater)?.kind === 'animal')
      editDraft(room, (now) => withArrow(now, food, eater, true));
    else tell(t('web.plantEatsNothing'));
  };
  return (
    <div class="stack web-editor">
      {isLeftBehind(room) && <p class="news">{t('web.draftOutdated')}</p>}
      {draft?.from !== undefined &&
        room.model.value.data &&
        conservesEnergy(web) &&
        !conservesEnergy(roomsWeb(room)) && <p class="news">{t('web.draftConservesEnergy')}</p>}
      {web.species.length === 0 && <h3 dir="auto">{web.name}</h3>}
      {web.species.length > 0 && (
        <Sketchpad
          web={web}
          chosen={chosen}
          onChoose={(id) => setChosen(id === chosen ? undefined : id)}
          onArrow={drawArrow}
        />
      )}
      <div class="row">
        <Button
          icon={plus}
          disabled={full}
          title={full ? t('web.speciesLimit', { count: MOST_SPECIES }) : undefined}
          onClick={() => setAdding(true)}
        >
          {t('web.addASpecies')}
        </Button>
        <Button
          icon={scale}
          disabled={!valid || typeof search.value?.report === 'number'}
          onClick={() => void startBalancing(finished(), edition)}
        >
          {t('web.balanceIt')}
        </Button>
      </div>
      <Balancing edition={edition} named={finished} />
      <IdleArrows web={web} />
      {one ? (
        <SpeciesDetails key={one.picture} web={web} one={one} onRenamed={setChosen} />
      ) : (
        <>
          <p class="hint">{t('web.help')}</p>
          <LimitedSpecies web={(draft && checkedDraft.value.web) || web} />
          <details class="group">
            <summary>{t('web.worldAsFile')}</summary>
            <div class="stack">
              <WordField
                label={t('web.worldNameField')}
                value={web.name}
                part="other"
                onSet={(name) => editDraft(room, (now) => ({ ...now, name }))}
              />
              <div class="row">
                <Button
                  icon={bookmark}
                  disabled={!valid}
                  onClick={() => keep(withShores(finished()), editedWorld(room))}
                >
                  {t('web.keepWorld')}
                </Button>
                <Button icon={download} disabled={!valid} onClick={() => saveWorld(withShores(finished()))}>
                  {t('web.downloadTheWorld')}
                </Button>
                <Allowed to="loadBoard" class="contents">
                  <FilePicker onPick={(file) => loadBoard(room, file)}>{t('web.openWorldFile')}</FilePicker>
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

async function keep(web: Ecosystem, earlier: Ecosystem | undefined): Promise<void> {
  await keepWorld(web, earlier);
  tell(t('web.worldKept'));
}

/** Returns a fingerprint of a web that ignores its names, so that renaming does not outdate a search. */
const editionOf = (web: Ecosystem): string =>
  JSON.stringify([
    dietsOf(web.species),
    web.species.map(({ habitat }) => habitat),
    parametersOf(web).map(({ initial }) => initial),
  ]);

function saveWorld(web: Ecosystem): void {
  save(
    fileName([t('web.fileName'), translated(web.name)], 'json'),
    new Blob([writeEcosystem(web)], { type: 'application/json' }),
  );
}

function DraftBar(): VNode {
  const room = useRoom();
  const { web, fault } = checkedDraft.value;
  return (
    <div class="draft-bar" data-faulty={fault !== undefined}>
      <p role="status">{fault ?? t('web.draftNotStarted')}</p>
      {web && (
        <Allowed to="loadBoard" class="contents">
          <Button kind="primary" title={t('web.startHint')} onClick={() => startWeb(room, web)}>
            {t('web.startThisWeb')}
          </Button>
        </Allowed>
      )}
      <Button onClick={() => setDraft(undefined)}>{t('common.discard')}</Button>
    </div>
  );
}
