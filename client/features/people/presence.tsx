import type { VNode } from 'preact';
import { Who } from '../feed/feed.tsx';
import { useRoom } from '../room/room-client.ts';
/** Who is here, and in which team, at a glance. */
export function Presence(): VNode {
  const { people, classroom, you } = useRoom().view.value;
  const others = people.filter(({ id }) => id !== you.id);
  if (others.length === 0) return <p class="hint">Nobody else yet. Press Projector to show the code to the class.</p>;
  return (
    <ul class="presence-list">
      {others.map((person) => {
        const team = classroom.teams.find(({ code }) => person.rooms.includes(code));
        return (
          <li key={person.id}>
            <Who who={person} /> {team && <small>{team.name}</small>}
          </li>
        );
      })}
    </ul>
  );
}
