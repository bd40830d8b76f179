import type { VNode } from 'preact';
import { t } from '../../../shared/text/message.ts';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { Who } from '../room/who.tsx';

/** Lists who is here, and in which team. */
export function Presence(): VNode {
  const { people, classroom, you } = useRoom().view.value;
  const others = people.filter(({ id }) => id !== you.id);
  if (others.length === 0) return <p class="hint">{t('people.nobodyElseYet')}</p>;
  return (
    <ul class="presence-list">
      {others.map((person) => {
        const team = classroom.teams.find(({ code }) => person.rooms.includes(code));
        return (
          <li key={person.id}>
            <Who who={person} /> {team && <small>{nameOfTeam(team)}</small>}
          </li>
        );
      })}
    </ul>
  );
}
