import compare from 'icon:lucide/chart-line';
import shown from 'icon:lucide/eye';
import hidden from 'icon:lucide/eye-off';
import fork from 'icon:lucide/git-fork';
import megaphone from 'icon:lucide/megaphone';
import pause from 'icon:lucide/pause';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Thumbnail } from '../../shared/protocol/events.ts';
import type { Team } from '../../shared/protocol/view.ts';
import { figure } from '../../shared/wording.ts';
import { Button, ConfirmButton } from '../controls/button.tsx';
import { Switch } from '../controls/fields.tsx';
import { TeamCounts, useWall } from '../panels/team-news.tsx';
import { useVisit } from '../state/visit.ts';

export function Teams(): VNode {
  const visit = useVisit();
  const { classroom, you, controls } = visit.view.value;
  const wall = useWall(you.host);
  const [forking, setForking] = useState(false);
  const excused = !visit.inTeam && classroom.teamsWhileLocked && visit.link.value.state === 'live';
  const barred = excused ? undefined : visit.barred.value;
  const start = async (): Promise<void> => {
    setForking(true);
    const answer = await visit.send({ type: 'fork' });
    if (answer.ok && answer.code) visit.go(answer.code);
    else setForking(false);
  };
  return (
    <div class="stack">
      <Button kind="primary" icon={fork} disabled={barred !== undefined || forking} onClick={start}>
        Start a team from tick {visit.tick}
      </Button>
      <p class="hint">
        {barred ?? 'Your team gets its own copy of the board to try things on. This one is not touched.'}
      </p>
      {you.host && controls.locked && !visit.inTeam && (
        <Switch
          on={classroom.teamsWhileLocked}
          onChange={(teamsWhileLocked) => visit.send({ type: 'policy', teamsWhileLocked })}
        >
          Let everyone start teams while the controls are locked
        </Switch>
      )}
      {you.host && classroom.teams.length > 0 && (
        <div class="row">
          <Button icon={pause} onClick={() => visit.send({ type: 'pauseTeams' })}>
            Pause all teams
          </Button>
          <Button icon={megaphone} onClick={() => visit.send({ type: 'recall' })}>
            Call everyone back
          </Button>
          <Switch on={classroom.teamsLocked} onChange={(teamsLocked) => visit.send({ type: 'policy', teamsLocked })}>
            Lock all teams
          </Switch>
        </div>
      )}
      <ul class="list">
        {classroom.teams.map((team) => (
          <TeamRow key={team.code} team={team} board={wall.get(team.code)} />
        ))}
      </ul>
    </div>
  );
}

function TeamRow({ team, board }: { team: Team; board: Thumbnail | undefined }): VNode {
  const visit = useVisit();
  const { people, you } = visit.view.value;
  const { code, name } = team;
  const members = people.filter(({ rooms }) => rooms.includes(code)).map((person) => person.name);
  const here = code === visit.code;
  return (
    <li>
      <p class={you.host ? 'details' : 'grow'}>
        <b>{name}</b> {here && <span class="badge">You are here</span>}{' '}
        {team.hidden && you.host && <span class="badge">Hidden</span>}
        <small>
          <bdi>{members.join(', ') || 'Nobody here'}</bdi>
        </small>
        {board && (
          <small>
            {board.change ?? 'No change yet'} · tick {figure(board.tick)}
            <TeamCounts board={board} />
          </small>
        )}
      </p>
      {!here && (
        <div class="row tight">
          <Button label={`Join ${name}`} onClick={() => visit.go(code)}>
            Join
          </Button>
          {you.host && (
            <>
              <Button
                icon={compare}
                label={`Compare ${name}`}
                onClick={() => visit.send({ type: 'compareTeam', team: code })}
              >
                Compare
              </Button>
              <Button
                icon={team.hidden ? shown : hidden}
                label={team.hidden ? `Show ${name} on the projector` : `Hide ${name} from the projector`}
                onClick={() => visit.send({ type: 'hideTeam', team: code, hidden: !team.hidden })}
              />
            </>
          )}
        </div>
      )}
      {you.host && !here && (
        <ConfirmButton
          icon={trash}
          label={`Close ${name}`}
          question={`Close ${name}? Its board and runs are deleted.`}
          onClick={() => visit.send({ type: 'closeTeam', team: code })}
        />
      )}
    </li>
  );
}
