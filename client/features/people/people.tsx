import pencil from 'icon:lucide/pencil';
import remove from 'icon:lucide/user-x';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../shared/protocol/constants.ts';
import type { Identity, Person } from '../../../shared/protocol/view.ts';
import { counted } from '../../../shared/text/wording.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { useDraft } from '../../controls/draft.ts';
import { DraftInput, Fault, Section } from '../../controls/fields.tsx';
import { Who } from '../feed/feed.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';

export function People(): VNode {
  const { people, you } = useRoom().view.value;
  const self = people.find(({ id }) => id === you.id);
  return (
    <div class="sections">
      {self && (
        <Section title="Your name">
          <NameField person={self} label="Your name" />
        </Section>
      )}
      <Section title={`${counted(people.length, 'person', 'people')} here`}>
        <ul class="list">
          {people.map((person) => (
            <PersonRow key={person.id} person={person} />
          ))}
        </ul>
      </Section>
      {you.host && <Absent />}
    </div>
  );
}

/** Those who have left can still be renamed or removed, since their names stay in the feed and they may come back. */
function Absent(): VNode | null {
  const { people, classroom, feed } = useRoom().view.value;
  const [changes, setChanges] = useState(0);
  const version = [
    people.map(({ id }) => id),
    classroom.removed,
    classroom.generatedNames,
    feed.length,
    changes,
  ].join();
  const absent = useFetched<Identity[]>('absent', version).data?.filter(
    ({ id }) => !people.some((here) => here.id === id),
  );
  if (!absent?.length) return null;
  return (
    <Section title="Not here now">
      <ul class="list">
        {absent.map((person) => (
          <PersonRow
            key={person.id}
            person={{ ...person, host: false, rooms: [] }}
            onRenamed={() => setChanges(changes + 1)}
          />
        ))}
      </ul>
    </Section>
  );
}

function NameField({ person, label, onDone }: { person: Identity; label: string; onDone?(): void }): VNode {
  const room = useRoom();
  const draft = useDraft(person.name, async (name) => {
    const answer = await room.ask({ type: 'rename', name, participant: person.id });
    if (answer.ok) onDone?.();
    return answer;
  });
  return (
    <Allowed to="rename" explained>
      <DraftInput draft={draft} label={label} maxLength={LONGEST_NAME} focused={onDone !== undefined} />
      <Fault text={draft.fault} />
    </Allowed>
  );
}

function PersonRow({ person, onRenamed }: { person: Person; onRenamed?(): void }): VNode {
  const room = useRoom();
  const id = useId();
  const { you, classroom } = room.view.value;
  const [renaming, setRenaming] = useState(false);
  const teams = classroom.teams.filter(({ code }) => person.rooms.includes(code)).map(({ name }) => name);
  const badges = [person.id === you.id && 'You', ...teams].filter((badge) => badge !== false);
  const renamed = (): void => {
    setRenaming(false);
    document.getElementById(id)?.focus();
    onRenamed?.();
  };
  return (
    <li>
      <p class="grow row">
        <Who who={person} />
        {badges.map((badge) => (
          <span key={badge} class="badge">
            {badge}
          </span>
        ))}
      </p>
      {person.id !== you.id && (
        <Allowed to="remove" class="contents">
          {!room.barredFrom('rename') && (
            <Button
              id={id}
              icon={pencil}
              label={`Rename ${person.name}`}
              expanded={renaming}
              onClick={() => setRenaming(!renaming)}
            />
          )}
          {!person.host && (
            <ConfirmButton
              icon={remove}
              label={`Remove ${person.name}`}
              question={`Remove ${person.name} from the room?`}
              onClick={() => room.send({ type: 'remove', participant: person.id })}
            />
          )}
          {renaming && (
            <div class="details">
              <NameField person={person} label="New name" onDone={renamed} />
            </div>
          )}
        </Allowed>
      )}
    </li>
  );
}
