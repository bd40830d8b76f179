import { useEffect, useState } from 'preact/hooks';
import type { Team } from '../../../shared/protocol/view.ts';
import type { RoomClient } from '../room/room-client.ts';
/** Decides whether a projector shows the teams' boards in place of the class's. */
export function useWallChoice(room: RoomClient): { teams: Team[]; wall: boolean; setChoice(wall: boolean): void } {
  const { people, classroom, overlay, predicting } = room.view.value;
  // The wall comes up by itself while any member is in their team, unless the teacher has chosen otherwise since.
  const teams = room.inTeam || predicting ? [] : classroom.teams.filter(({ hidden }) => !hidden);
  const teamsAtWork = teams.some((team) =>
    people.some(({ id, rooms }) => rooms.includes(team.code) && team.members.includes(id)),
  );
  const [choice, setChoice] = useState<boolean | undefined>(undefined);
  useEffect(() => setChoice(undefined), [classroom.recalls]);
  // A new comparison is for looking at the chart, which is larger without the wall.
  const comparison = overlay && `${overlay.label} ${overlay.chart.head}`;
  const [comparisonOnArrival] = useState(comparison);
  useEffect(() => setChoice(comparison && comparison !== comparisonOnArrival ? false : undefined), [comparison]);
  const wall = teams.length > 0 && (choice ?? teamsAtWork);
  return { teams, wall, setChoice };
}
