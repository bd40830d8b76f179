import compare from 'icon:lucide/chart-line';
import shown from 'icon:lucide/eye';
import hidden from 'icon:lucide/eye-off';
import fork from 'icon:lucide/git-fork';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import type { Thumbnail } from '../../../shared/protocol/events.ts';
import type { Team } from '../../../shared/protocol/view.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { rich } from '../../controls/rich.ts';
import { Allowed } from '../room/allowed.tsx';
import { revealChart } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { describeMembers, Members } from './members.tsx';
import { TeamBoards } from './team-boards.tsx';
import { captionOf, TeamCounts, useWall } from './thumbnails.tsx';

export function Teams(): VNode {
  return (
    <>
      {useRoom().view.value.you.host && <TeamBoards />}
      <TeamList />
    </>
  );
}

function TeamList(): VNode {
  const room = useRoom();
  const { classroom, you, controls, predicting } = room.view.value;
  const wall = useWall(you.host);

  const starter = (
    <Allowed to="fork" explained>
      <Button kind="primary" icon={fork} onClick={() => room.startTeam()}>
        {rich('teams.startFromTick', { tick: <>{room.tick}</> })}
      </Button>
      <p class="hint">
        {t('teams.startHelp')}
        {classroom.teamsLocked && ` ${t('teams.allLocked')}`}
      </p>
    </Allowed>
  );
  const empty = classroom.teams.filter(({ code, members }) => members.length === 0 && code !== room.code);
  const deleteEmpty = async (): Promise<void> => {
    for (const { code } of empty) if (!(await room.send({ type: 'closeTeam', team: code })).ok) return;
  };
  // A host with teams has come to see how they are doing.
  const listFirst = you.host && classroom.teams.length > 0;
  return (
    <div class="stack">
      {!listFirst && starter}
      <Allowed to="policy">
        {controls.locked && !room.inTeam && (
          <Switch
            on={classroom.teamsWhileLocked}
            onChange={(teamsWhileLocked) => room.send({ type: 'policy', teamsWhileLocked })}
          >
            {t('teams.allowStartWhileLocked')}
          </Switch>
        )}
        {classroom.teams.length > 0 && (
          <Switch on={classroom.teamsLocked} onChange={(teamsLocked) => room.send({ type: 'policy', teamsLocked })}>
            {t('teams.lockAllTeams')}
          </Switch>
        )}
      </Allowed>
      <ul class="list">
        {classroom.teams.map((team) => (
          // No thumbnails are sent for a hidden team, or during a prediction, so the cached one would be stale.
          <TeamRow key={team.code} team={team} board={team.hidden || predicting ? undefined : wall.get(team.code)} />
        ))}
      </ul>
      {you.host && empty.length > 1 && (
        <Allowed to="closeTeam">
          <ConfirmButton
            icon={trash}
            question={t('teams.confirmDeleteEmpty', { count: empty.length })}
            onClick={deleteEmpty}
          >
            {t('teams.deleteEmpty')}
          </ConfirmButton>
        </Allowed>
      )}
      {listFirst && starter}
    </div>
  );
}

function TeamRow({ team, board }: { team: Team; board: Thumbnail | undefined }): VNode {
  const room = useRoom();
  const { people, you, classroom } = room.view.value;
  const [code, name] = [team.code, nameOfTeam(team)];
  const here = code === room.code;
  const member = team.members.includes(you.id);
  const badges = [
    here ? t('teams.youAreHere') : member && t('teams.yourTeam'),
    team.closed && t('teams.closed'),
    (team.locked || classroom.teamsLocked) && t('common.locked'),
    team.hidden && you.host && t('teams.hidden'),
  ].filter((badge) => badge !== false);
  const steers = member || you.host;
  return (
    <li>
      <p class={you.host ? 'details' : 'grow'}>
        <b>{name}</b>{' '}
        {badges.map((badge) => (
          <span key={badge} class="badge">
            {badge}
          </span>
        ))}
        <small>
          <bdi>{describeMembers(team, people)}</bdi>
        </small>
        {board && (
          <small>
            {captionOf(board)} · {t('teams.tickNumber', { tick: board.tick })}
            <TeamCounts board={board} />
          </small>
        )}
      </p>
      {!here && (
        <>
          <Button
            label={steers ? t('common.openNamed', { name }) : t('teams.viewTeam', { name })}
            disabled={!room.live.value}
            onClick={() => room.go(code)}
          >
            {steers ? t('teams.open') : t('teams.look')}
          </Button>
          <Allowed to="compareTeam" class="contents">
            <Button
              icon={compare}
              label={t('teams.compareTeam', { name })}
              onClick={() => room.send({ type: 'compareTeam', team: code }).then(revealChart)}
            >
              {t('common.compare')}
            </Button>
            <Button
              icon={team.hidden ? shown : hidden}
              label={team.hidden ? t('teams.showOnProjector', { name }) : t('teams.hideFromProjector', { name })}
              onClick={() => room.send({ type: 'hideTeam', team: code, hidden: !team.hidden })}
            />
          </Allowed>
          <Allowed to="closeTeam" class="contents">
            <ConfirmButton
              icon={trash}
              label={t('common.deleteNamed', { name })}
              question={t('teams.confirmDelete', { name })}
              onClick={() => room.send({ type: 'closeTeam', team: code })}
            />
          </Allowed>
        </>
      )}
      {(you.host || here) && (
        <Allowed to="teamPolicy" class="contents">
          <Switch
            label={t('teams.closedToOthersLabel', { name })}
            on={team.closed}
            onChange={(closed) => room.send({ type: 'teamPolicy', team: code, closed })}
          >
            {t('common.closedToOthers')}
          </Switch>
          <Members team={team} />
        </Allowed>
      )}
    </li>
  );
}
