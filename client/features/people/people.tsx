import eraser from 'icon:lucide/eraser';
import pencil from 'icon:lucide/pencil';
import remove from 'icon:lucide/user-x';
import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { Identity, Person } from '../../../shared/protocol/view.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Section } from '../../controls/fields.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { Who } from '../room/who.tsx';
import { NameField } from '../students/name-field.tsx';
import { WhoIsAnswering } from '../students/who-is-answering.tsx';

export function People(): VNode {
  const { people, you } = useRoom().view.value;
  const self = people.find(({ id }) => id === you.id);
  const listed = useLingering(people);
  return (
    <div class="sections">
      {you.host ? (
        self && (
          <Section title={t('people.yourName')}>
            <NameField person={self} label={t('people.yourName')} />
          </Section>
        )
      ) : (
        <WhoIsAnswering explained />
      )}
      <Section title={t('people.peopleHere', { count: people.length })}>
        <ul class="list">
          {listed.map((person) => (
            <PersonRow key={person.id} person={person} />
          ))}
        </ul>
      </Section>
      {you.host && <Absent listed={listed} />}
    </div>
  );
}

/** Going from one team to another takes a person out of the class for about this long at most. */
const LINGER_MS = 3000;

/** Returns the people who are here or have just left, so that a row does not vanish while the host is using it. */
function useLingering(people: Person[]): Person[] {
  const [listed, setListed] = useState(people);
  useEffect(() => {
    setListed((before) => [...new Map([...before, ...people].map((person) => [person.id, person])).values()]);
    const timer = setTimeout(
      () => setListed((before) => before.filter(({ id }) => people.some((here) => here.id === id))),
      LINGER_MS,
    );
    return () => clearTimeout(timer);
  }, [people]);
  return listed;
}

/** Lists those who have left. They can still be renamed or removed, as they stay in the feed and may come back. */
function Absent({ listed }: { listed: Person[] }): VNode | null {
  const { people, classroom } = useRoom().view.value;
  const version = [people.map(({ id }) => id), classroom.namesVersion].join();
  const absent = useFetched<Identity[]>('absent', version).data?.filter(
    ({ id }) => !listed.some((here) => here.id === id),
  );
  if (!absent?.length) return null;
  return (
    <Section title={t('people.notHereNow')}>
      <ul class="list">
        {absent.map((person) => (
          <PersonRow key={person.id} person={{ ...person, host: false, rooms: [] }} />
        ))}
      </ul>
    </Section>
  );
}

function PersonRow({ person }: { person: Person }): VNode {
  const room = useRoom();
  const id = useId();
  const { you, classroom } = room.view.value;
  const [renaming, setRenaming] = useState(false);
  const teams = classroom.teams.filter(({ code }) => person.rooms.includes(code)).map(nameOfTeam);
  const badges = [person.id === you.id && t('people.you'), ...teams].filter((badge) => badge !== false);
  const renamed = (): void => {
    setRenaming(false);
    document.getElementById(id)?.focus();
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
              label={t('people.renamePerson', { name: person.name })}
              expanded={renaming}
              onClick={() => setRenaming(!renaming)}
            />
          )}
          {!person.host && !room.barredFrom('clearMadeBy') && (
            <ConfirmButton
              icon={eraser}
              label={t('people.clearWork', { name: person.name })}
              question={t('people.confirmClearWork', { name: person.name })}
              onClick={() => room.send({ type: 'clearMadeBy', participant: person.id })}
            />
          )}
          {!person.host && (
            <ConfirmButton
              icon={remove}
              label={t('people.removePerson', { name: person.name })}
              question={t('people.confirmRemovePerson', { name: person.name })}
              onClick={() => room.send({ type: 'remove', participant: person.id })}
            />
          )}
          {renaming && (
            <div class="details">
              <NameField person={person} label={t('people.newName')} onDone={renamed} />
            </div>
          )}
        </Allowed>
      )}
    </li>
  );
}
