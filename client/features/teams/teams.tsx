import compare from 'icon:lucide/chart-line';
import shown from 'icon:lucide/eye';
import hidden from 'icon:lucide/eye-off';
import fork from 'icon:lucide/git-fork';
import megaphone from 'icon:lucide/megaphone';
import pause from 'icon:lucide/pause';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import type { Thumbnail } from '../../../shared/protocol/events.ts';
import type { Team } from '../../../shared/protocol/view.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { revealChart } from '../figures/chart-view.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useRoom } from '../room/room-client.ts';
import { describeMembers, Members } from './members.tsx';
import { captionOf, TeamCounts, useWall } from './team-news.tsx';

export function Teams(): VNode {
  const room = useRoom();
  const { classroom, you, controls } = room.view.value;
  const wall = useWall(you.host);
  const start = async (): Promise<void> => {
    const answer = await room.send({ type: 'fork' });
    if (answer.ok && answer.code) await room.go(answer.code);
  };
  const starter = (
    <Allowed to="fork" explained>
      <Button kind="primary" icon={fork} onClick={start}>
        Start a team from tick {room.tick}
      </Button>
      <p class="hint">
        Your team gets its own copy of the board to try things on. This one is not touched.
        {classroom.teamsLocked && ' The host has locked every team for now.'}
      </p>
    </Allowed>
  );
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
            Let everyone start teams while the controls are locked
          </Switch>
        )}
        {classroom.teams.length > 0 && (
          <div class="row">
            <Button icon={pause} onClick={() => room.send({ type: 'pauseTeams' })}>
              Pause all teams
            </Button>
            <Button icon={megaphone} onClick={() => room.send({ type: 'recall' })}>
              Call everyone back
            </Button>
            <Switch on={classroom.teamsLocked} onChange={(teamsLocked) => room.send({ type: 'policy', teamsLocked })}>
              Lock all teams
            </Switch>
          </div>
        )}
      </Allowed>
      <ul class="list">
        {classroom.teams
          .filter(({ owner }) => !owner)
          .map((team) => (
            <TeamRow key={team.code} team={team} board={wall.get(team.code)} />
          ))}
      </ul>
      {listFirst && starter}
    </div>
  );
}

function TeamRow({ team, board }: { team: Team; board: Thumbnail | undefined }): VNode {
  const room = useRoom();
  const { people, you, classroom } = room.view.value;
  const { code, name } = team;
  const here = code === room.code;
  const member = team.members.includes(you.id);
  const badges = [
    here ? 'You are here' : member && 'Your team',
    team.closed && 'Closed',
    (team.locked || classroom.teamsLocked) && 'Locked',
    team.hidden && you.host && 'Hidden',
  ].filter((badge) => badge !== false);
  const verb = member || you.host ? 'Open' : 'Look at';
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
            {captionOf(board)} · tick {formatNumber(board.tick)}
            <TeamCounts board={board} />
          </small>
        )}
      </p>
      {!here && (
        <>
          <Button label={`${verb} ${name}`} disabled={!room.live.value} onClick={() => room.go(code)}>
            {verb.split(' ')[0]}
          </Button>
          <Allowed to="compareTeam" class="contents">
            <Button
              icon={compare}
              label={`Compare ${name}`}
              onClick={() => room.send({ type: 'compareTeam', team: code }).then(revealChart)}
            >
              Compare
            </Button>
            <Button
              icon={team.hidden ? shown : hidden}
              label={team.hidden ? `Show ${name} on the projector` : `Hide ${name} from the projector`}
              onClick={() => room.send({ type: 'hideTeam', team: code, hidden: !team.hidden })}
            />
          </Allowed>
          <Allowed to="closeTeam" class="contents">
            <ConfirmButton
              icon={trash}
              label={`Delete ${name}`}
              question={`Delete ${name}, with its board and runs, for good?`}
              onClick={() => room.send({ type: 'closeTeam', team: code })}
            />
          </Allowed>
        </>
      )}
      {(you.host || here) && (
        <Allowed to="teamPolicy" class="contents">
          <Switch
            label={`${name} is closed to others`}
            on={team.closed}
            onChange={(closed) => room.send({ type: 'teamPolicy', team: code, closed })}
          >
            Closed to others
          </Switch>
          <Members team={team} />
        </Allowed>
      )}
    </li>
  );
}
