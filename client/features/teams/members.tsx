import type { VNode } from 'preact';
import type { Person, Team } from '../../../shared/protocol/view.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { rich } from '../../controls/rich.ts';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';

/** Lists the members here whom this screen may remove: any for a host, and otherwise oneself and later joiners. */
export function Members({ team }: { team: Team }): VNode | null {
  const room = useRoom();
  const { people, you } = room.view.value;
  const ids = team.members.slice(you.host ? 0 : team.members.indexOf(you.id));
  const members = people.filter(({ id }) => ids.includes(id));
  if (members.length === 0) return null;
  return (
    <details class="members">
      <summary>{t('teams.members')}</summary>
      <div class="row">
        {members.map(({ id, name }) => (
          <Button key={id} onClick={() => room.send({ type: 'dropMember', team: team.code, participant: id })}>
            {id === you.id
              ? t('teams.leaveTeam', { team: nameOfTeam(team) })
              : rich('teams.removeMember', { name: <bdi>{name}</bdi>, team: nameOfTeam(team) })}
          </Button>
        ))}
      </div>
    </details>
  );
}

export function describeMembers({ code, members }: Team, people: Person[]): string {
  const names = people.filter(({ id }) => members.includes(id)).map(({ name }) => name);
  const away = members.length - names.length;
  const looking = people.filter(({ id, rooms, host }) => rooms.includes(code) && !host && !members.includes(id)).length;
  const parts = [
    names.join(', '),
    away > 0 && t('teams.awayCount', { away }),
    looking > 0 && t('teams.viewerCount', { looking }),
  ];
  return parts.filter(Boolean).join(' · ') || t('teams.noMembers');
}
