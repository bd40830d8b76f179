import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pluralOf } from '../../../shared/models/ecosystem/palette.ts';
import { parametersOf, withParams } from '../../../shared/models/ecosystem/parameters.ts';
import { idFor, withArrow, withDetails, withoutSpecies } from '../../../shared/models/ecosystem/reshaping.ts';
import { type Ecosystem, eats, LONGEST_NAME, type WebSpecies } from '../../../shared/models/ecosystem/web.ts';
import { countKey } from '../../../shared/models/parameters.ts';
import { pluralTitle } from '../../../shared/models/terms.ts';
import type { CommandReply } from '../../../shared/protocol/events.ts';
import { type GlossaryPart, language } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { isOneLine, showsSomething } from '../../../shared/text/names.ts';
import { spriteOf } from '../../board/sprites.ts';
import { Button } from '../../controls/button.tsx';
import { Choices, Fault } from '../../controls/fields.tsx';
import { TextField } from '../../controls/form.tsx';
import { rich } from '../../controls/rich.ts';
import { useRoom } from '../room/room-client.ts';
import { ownDraft } from '../room/web-draft.ts';
import { Field, ParameterField } from '../settings/parameter-field.tsx';
import { checkedDraft, editDraft } from './draft.ts';
import { GeneFields } from './gene-fields.tsx';
import { Limits } from './web-notes.tsx';

const HABITATS = [
  { value: 'land', label: t('web.habitat.land') },
  { value: 'water', label: t('common.water') },
  { value: 'both', label: t('web.habitat.both') },
] as const;

const DONE: Promise<CommandReply> = Promise.resolve({ ok: true });

export function SpeciesDetails({
  web,
  one,
  onRenamed,
}: {
  web: Ecosystem;
  one: WebSpecies;
  onRenamed(id: string): void;
}): VNode {
  const room = useRoom();
  const { id } = one;
  const rename = (name: string): void => {
    const newId = idFor(web, name, id);
    const details = { id: newId, name, plural: (language().pluralOf ?? pluralOf)(name) };
    editDraft(
      room,
      (now) => withDetails(now, id, details),
      (fresh) => fresh.map((other) => (other === id ? newId : other)),
    );
    onRenamed(newId);
  };
  return (
    <section class="stack species-details" aria-label={pluralTitle(one)}>
      {one.kind === 'animal' && (
        <fieldset class="row foods">
          <legend>{rich('web.dietLabel', { species: <bdi>{pluralTitle(one)}</bdi> })}</legend>
          {web.species
            .filter((food) => food.id !== id || eats(one, id))
            .map((food) => (
              <Button
                key={food.id}
                pressed={eats(one, food.id)}
                onClick={() => editDraft(room, (now) => withArrow(now, food.id, id, !eats(one, food.id)))}
              >
                <img src={spriteOf(food.picture)} alt="" /> {pluralTitle(food)}
              </Button>
            ))}
        </fieldset>
      )}
      <div class="columns">
        <WordField label={t('web.name')} value={one.name} part="singular" onSet={rename} />
        <WordField
          label={t('web.pluralNameField')}
          value={one.plural}
          part="plural"
          onSet={(plural) => editDraft(room, (now) => withDetails(now, id, { plural }))}
        />
        <div class="field">
          <p>{t('web.habitat.label')}</p>
          <Choices
            label={t('web.habitat.label')}
            value={one.habitat}
            choices={HABITATS}
            onChoose={(habitat) => editDraft(room, (now) => withDetails(now, id, { habitat }))}
          />
        </div>
      </div>
      {one.kind === 'animal' && <Limits one={one} />}
      {one.kind === 'animal' && <GeneFields key={id} web={web} one={one} />}
      <Traits id={id} />
      {(web.species.length > 1 || ownDraft.value) && (
        <Button
          icon={trash}
          onClick={() =>
            editDraft(
              room,
              (now) => withoutSpecies(now, id),
              (fresh) => fresh.filter((other) => other !== id),
            )
          }
        >
          {t('web.removeSpecies')}
        </Button>
      )}
    </section>
  );
}

/** A text field that reports every keystroke, which is safe because it changes only this screen's draft. */
export function WordField({
  label,
  value,
  part,
  onSet,
}: {
  label: string;
  value: string;
  part: GlossaryPart;
  onSet(name: string): void;
}): VNode {
  const [typed, setTyped] = useState(value);
  const isName = (text: string): boolean => showsSomething(text) && isOneLine(text);
  const type = (text: string): void => {
    setTyped(text);
    if (isName(text)) onSet(text.trim());
  };
  return (
    <div class="field">
      <TextField
        label={label}
        longest={LONGEST_NAME}
        value={typed.trim() === value || !isName(typed) ? typed : value}
        inGlossary={part}
        onChange={type}
      />
      <Fault text={typed && !isName(typed) ? t('web.nameInvisible') : undefined} />
    </div>
  );
}

/** Shows a species' traits. They edit the draft if there is one, and otherwise the room's own settings. */
function Traits({ id }: { id: string }): VNode | null {
  const room = useRoom();
  const drafted = ownDraft.value && checkedDraft.value;
  const { species, parameters } = drafted?.web
    ? { ...drafted.web, parameters: parametersOf(drafted.web) }
    : room.model.value;
  if (drafted && !drafted.web) return null;
  const set = (web: Ecosystem, key: string, value: number | string): Promise<CommandReply> => {
    const numbers = Object.fromEntries(parameters.map((parameter) => [parameter.key, parameter.initial]));
    // A limit that was only suggested would keep an invader from invading.
    const isNewInvader = key === countKey(id) && value === 0 && ownDraft.value?.fresh.includes(id);
    const unlimited = isNewInvader ? { [`dens.${id}`]: 0, [`crowding.${id}`]: 0 } : {};
    editDraft(
      room,
      () => withParams(web, { ...numbers, ...unlimited, [key]: value }),
      (fresh) => fresh.filter((other) => other !== id),
    );
    return DONE;
  };
  const web = drafted?.web;
  return (
    <details class="group">
      <summary>{t('web.traits')}</summary>
      <div class="columns">
        {parameters
          .filter((parameter) => species[parameter.species ?? -1]?.id === id)
          .map((parameter) =>
            web ? (
              <Field
                key={parameter.key}
                parameter={parameter}
                value={parameter.initial}
                setsOnLeaving
                onSet={(value) => set(web, parameter.key, value)}
              />
            ) : (
              <ParameterField key={parameter.key} parameter={parameter} />
            ),
          )}
      </div>
    </details>
  );
}
