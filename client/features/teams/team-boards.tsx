// Shows the host every team's board at once, with the ways to put students into teams.

import megaphone from 'icon:lucide/megaphone';
import pause from 'icon:lucide/pause';
import shuffle from 'icon:lucide/shuffle';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LARGEST_TEAM } from '../../../shared/protocol/constants.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { rich } from '../../controls/rich.ts';
import { shownTeams } from '../projector/content.ts';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { Wall } from './wall.tsx';

const SIZES = Array.from({ length: LARGEST_TEAM }, (_, at) => at + 1);
const USUAL_SIZE = 4;
const NO_TEAM = 'none';

export function TeamBoards(): VNode {
  const room = useRoom();
  const { classroom, people } = room.view.value;
  const teams = shownTeams(room.view.value);
  const unplaced = people.filter(
    ({ id, host }) => !host && !classroom.teams.some(({ members }) => members.includes(id)),
  );
  const hasTeams = classroom.teams.length > 0;
  return (
    <div class="team-boards" data-has-teams={teams.length > 0}>
      <div class="row">
        <Deal />
        {hasTeams && (
          <Allowed to="recall" class="contents">
            <Button icon={pause} label={t('teams.pauseAllTeams')} onClick={() => room.send({ type: 'pauseTeams' })} />
            <Button icon={megaphone} onClick={() => room.send({ type: 'recall' })}>
              {t('teams.callEveryoneBack')}
            </Button>
          </Allowed>
        )}
      </div>
      {teams.length > 0 && <Wall teams={teams} />}
      {hasTeams && (
        <p class="hint">
          {unplaced.length > 0
            ? rich('teams.inNoTeam', { names: <bdi>{unplaced.map(({ name }) => name).join(', ')}</bdi> })
            : t('teams.everyonePlaced')}
        </p>
      )}
      {hasTeams && <Move first={unplaced[0]?.id} />}
    </div>
  );
}

function Deal(): VNode {
  const room = useRoom();
  const [size, setSize] = useState(USUAL_SIZE);
  const { classroom, predicting } = room.view.value;
  const deal = {
    icon: shuffle,
    disabled: predicting,
    children: t('teams.deal'),
    onClick: () => room.send({ type: 'dealTeams', size }),
  };
  return (
    <Allowed to="dealTeams" class="contents">
      <select
        aria-label={t('teams.sizeOfTeams')}
        value={size}
        onChange={({ currentTarget }) => setSize(Number(currentTarget.value))}
      >
        {SIZES.map((count) => (
          <option key={count} value={count}>
            {t('teams.teamsOf', { count })}
          </option>
        ))}
      </select>
      {classroom.teams.some(({ members }) => members.length > 0) ? (
        <ConfirmButton {...deal} question={t('teams.confirmDeal')} />
      ) : (
        <Button {...deal} kind="primary" />
      )}
    </Allowed>
  );
}

function Move({ first }: { first: string | undefined }): VNode | null {
  const room = useRoom();
  const { classroom, people } = room.view.value;
  const [who, setWho] = useState('');
  const [where, setWhere] = useState('');
  const students = people.filter(({ host }) => !host).sort((a, b) => a.name.localeCompare(b.name));
  const participant = students.find(({ id }) => id === who)?.id ?? first;
  const inUse = classroom.teams
    .filter(({ members }) => members.length > 0)
    .sort((a, b) => a.members.length - b.members.length);
  const smallest = inUse[0] ?? classroom.teams[0];
  const team =
    where === NO_TEAM ? null : ((classroom.teams.find(({ code }) => code === where) ?? smallest)?.code ?? null);
  if (students.length === 0) return null;
  const move = async (): Promise<void> => {
    if (!participant || !(await room.send({ type: 'moveMember', participant, team })).ok) return;
    setWho('');
    setWhere('');
  };
  return (
    <Allowed to="moveMember" class="row move">
      <select
        aria-label={t('teams.studentToMove')}
        value={participant ?? ''}
        onChange={({ currentTarget }) => setWho(currentTarget.value)}
      >
        {!participant && <option value="">{t('teams.chooseStudent')}</option>}
        {students.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label={t('teams.teamToMoveTo')}
        value={team ?? NO_TEAM}
        onChange={({ currentTarget }) => setWhere(currentTarget.value)}
      >
        {classroom.teams.map((one) => (
          <option key={one.code} value={one.code}>
            {nameOfTeam(one)}
          </option>
        ))}
        <option value={NO_TEAM}>{t('teams.noTeam')}</option>
      </select>
      <Button disabled={!participant} onClick={move}>
        {t('teams.move')}
      </Button>
    </Allowed>
  );
}
