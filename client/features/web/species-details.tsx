import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pluralOf } from '../../../shared/models/ecosystem/palette.ts';
import { parametersOf, withParams } from '../../../shared/models/ecosystem/parameters.ts';
import { type Ecosystem, LONGEST_NAME, type WebSpecies } from '../../../shared/models/ecosystem/web.ts';
import type { Answer } from '../../../shared/protocol/events.ts';
import { isOneLine, showsSomething } from '../../../shared/text/names.ts';
import { capitalised } from '../../../shared/text/wording.ts';
import { spriteOf } from '../../board/sprites.ts';
import { Button } from '../../controls/button.tsx';
import { Choices, Fault } from '../../controls/fields.tsx';
import { TextField } from '../../controls/form.tsx';
import { useRoom } from '../room/room-client.ts';
import { Field, ParameterField } from '../settings/parameter-field.tsx';
import { eats, idFor, withArrow, withDetails, withoutSpecies } from './changes.ts';
import { checkedDraft, edit, ownDraft } from './draft.ts';

const HABITATS = [
  { value: 'land', label: 'Land' },
  { value: 'water', label: 'Water' },
  { value: 'both', label: 'Both' },
] as const;

const DONE: Promise<Answer> = Promise.resolve({ ok: true });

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
    const details = { id: newId, name, plural: pluralOf(name) };
    edit(
      room,
      (now) => withDetails(now, id, details),
      (fresh) => fresh.map((other) => (other === id ? newId : other)),
    );
    onRenamed(newId);
  };
  return (
    <section class="stack species-details" aria-label={capitalised(one.plural)}>
      {one.kind === 'animal' && (
        <fieldset class="row foods">
          <legend>
            <bdi>{capitalised(one.plural)}</bdi> eat
          </legend>
          {web.species
            .filter((food) => food.id !== id || eats(one, id))
            .map((food) => (
              <Button
                key={food.id}
                pressed={eats(one, food.id)}
                onClick={() => edit(room, (now) => withArrow(now, food.id, id, !eats(one, food.id)))}
              >
                <img src={spriteOf(food.picture)} alt="" /> {capitalised(food.plural)}
              </Button>
            ))}
        </fieldset>
      )}
      <div class="columns">
        <NameField label="Name" value={one.name} onSet={rename} />
        <NameField
          label="More than one"
          value={one.plural}
          onSet={(plural) => edit(room, (now) => withDetails(now, id, { plural }))}
        />
        <div class="field">
          <p>Lives in</p>
          <Choices
            label="Lives in"
            value={one.habitat}
            choices={HABITATS}
            onChoose={(habitat) => edit(room, (now) => withDetails(now, id, { habitat }))}
          />
        </div>
      </div>
      <Traits id={id} />
      {web.species.length > 1 && (
        <Button
          icon={trash}
          onClick={() =>
            edit(
              room,
              (now) => withoutSpecies(now, id),
              (fresh) => fresh.filter((other) => other !== id),
            )
          }
        >
          Take it out of the web
        </Button>
      )}
    </section>
  );
}

/** It is only this screen's draft that it changes, so it takes each key as it is typed. */
export function NameField({ label, value, onSet }: { label: string; value: string; onSet(name: string): void }): VNode {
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
        onChange={type}
      />
      <Fault text={typed && !isName(typed) ? 'Use a name that can be seen.' : undefined} />
    </div>
  );
}

/** With no draft these are the room's own settings. In a draft they are only the draft's. */
function Traits({ id }: { id: string }): VNode | null {
  const room = useRoom();
  const drafted = ownDraft.value && checkedDraft.value;
  const { species, parameters } = drafted?.web
    ? { ...drafted.web, parameters: parametersOf(drafted.web) }
    : room.model.value;
  if (drafted && !drafted.web) return null;
  const set = (web: Ecosystem, key: string, value: number | string): Promise<Answer> => {
    const numbers = Object.fromEntries(parameters.map((parameter) => [parameter.key, parameter.initial]));
    edit(
      room,
      () => withParams(web, { ...numbers, [key]: value }),
      (fresh) => fresh.filter((other) => other !== id),
    );
    return DONE;
  };
  const web = drafted?.web;
  return (
    <details class="group">
      <summary>Traits</summary>
      <div class="columns">
        {parameters
          .filter((parameter) => species[parameter.species ?? -1]?.id === id)
          .map((parameter) =>
            web ? (
              <Field
                key={parameter.key}
                parameter={parameter}
                value={parameter.initial}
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
