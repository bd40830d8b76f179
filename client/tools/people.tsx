import pencil from 'icon:lucide/pencil';
import remove from 'icon:lucide/user-x';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../shared/protocol/constants.ts';
import type { Person } from '../../shared/protocol/view.ts';
import { counted } from '../../shared/wording.ts';
import { Button, ConfirmButton, Steering } from '../controls/button.tsx';
import { useDraft } from '../controls/draft.ts';
import { DraftInput, Fault, Section } from '../controls/fields.tsx';
import { Who } from '../panels/feed.tsx';
import { useVisit } from '../state/visit.ts';
import { HostControls } from './host-controls.tsx';

export function People(): VNode {
  const { people, you, classroom } = useVisit().view.value;
  const self = people.find(({ id }) => id === you.id);
  return (
    <div class="sections">
      {self && (
        <Section title="Your name">
          <Steering>
            <NameField person={self} label="Your name" />
          </Steering>
          {classroom.generatedNames && <p class="hint">The host allows generated names only.</p>}
        </Section>
      )}
      {you.host && <HostControls />}
      <Section title={`${counted(people.length, 'person', 'people')} here`}>
        <ul class="list">
          {people.map((person) => (
            <PersonRow key={person.id} person={person} />
          ))}
        </ul>
      </Section>
    </div>
  );
}

function NameField({ person, label }: { person: Person; label: string }): VNode {
  const { connection, view } = useVisit();
  const draft = useDraft(person.name, (name) => connection.send({ type: 'rename', name, participant: person.id }));
  return (
    <>
      <DraftInput draft={draft} label={label} maxLength={LONGEST_NAME} disabled={view.value.classroom.generatedNames} />
      <Fault text={draft.fault} />
    </>
  );
}

function PersonRow({ person }: { person: Person }): VNode {
  const visit = useVisit();
  const { you, classroom } = visit.view.value;
  const [renaming, setRenaming] = useState(false);
  const teams = classroom.teams.filter(({ code }) => person.rooms.includes(code)).map(({ name }) => name);
  const badges = [person.id === you.id && 'You', person.host && 'Host', ...teams].filter((badge) => badge !== false);
  const governed = you.host && person.id !== you.id;
  return (
    <li>
      <p class="grow row tight">
        <Who who={person} />
        {badges.map((badge) => (
          <span key={badge} class="badge">
            {badge}
          </span>
        ))}
      </p>
      {governed && !classroom.generatedNames && (
        <Button
          icon={pencil}
          label={`Rename ${person.name}`}
          pressed={renaming}
          onClick={() => setRenaming(!renaming)}
        />
      )}
      {governed && !person.host && (
        <ConfirmButton
          icon={remove}
          label={`Remove ${person.name}`}
          question={`Remove ${person.name} from the room?`}
          onClick={() => visit.send({ type: 'remove', participant: person.id })}
        />
      )}
      {governed && renaming && (
        <div class="stack details">
          <NameField person={person} label="New name" />
        </div>
      )}
    </li>
  );
}
