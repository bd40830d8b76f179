import back from 'icon:lucide/arrow-left';
import lock from 'icon:lucide/lock';
import unlock from 'icon:lucide/lock-open';
import enter from 'icon:lucide/log-in';
import plus from 'icon:lucide/plus';
import screen from 'icon:lucide/presentation';
import qr from 'icon:lucide/qr-code';
import users from 'icon:lucide/users';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MODELS } from '../../shared/models/index.ts';
import { MAIN } from '../../shared/protocol/codes.ts';
import { spriteOf } from '../board/sprites.ts';
import { createRoom } from '../connection/api.ts';
import { Button, Steering } from '../controls/button.tsx';
import { Choices } from '../controls/fields.tsx';
import { Icon } from '../controls/icon.tsx';
import { lazy } from '../controls/lazy.tsx';
import { useVisit, type Visit } from '../state/visit.ts';

const RoomDialog = lazy(async () => (await import('../tools/room-dialog.tsx')).RoomDialog);

export function newRoom({ workspace, model }: Visit): Promise<void> {
  return workspace.attempt(async () => location.assign(await createRoom(JSON.stringify({ model: model.value.id }))));
}

export function TopBar(): VNode {
  const visit = useVisit();
  const { code, workspace, inTeam } = visit;
  const { people, you, controls, classroom } = visit.view.value;
  const [dialog, setDialog] = useState<'invite' | 'join' | undefined>(undefined);
  const live = visit.link.value.state === 'live';
  const here = Math.max(1, people.filter(({ rooms }) => !inTeam || rooms.includes(code)).length);
  const team = classroom.teams.find((candidate) => candidate.code === code);
  return (
    <header class="top-bar">
      <h1 class="brand">
        <img src={spriteOf('fox')} alt="" />
        <span>Wildlife</span>
      </h1>
      <Steering class="models">
        <Choices
          label="Model"
          value={visit.model.value.id}
          choices={MODELS.map(({ id, name }) => ({ value: id, label: name.replace(/^the /, '') }))}
          onChoose={(model) => visit.send({ type: 'model', model })}
        />
      </Steering>
      {inTeam && (
        <Button icon={back} class="to-class" onClick={() => visit.go(visit.classCode)}>
          Back to class
        </Button>
      )}
      <Button
        icon={qr}
        class="room-code"
        title="Invite others, or go to another room"
        onClick={() => setDialog('invite')}
      >
        {team?.name ?? (
          <>
            <span class="wide-only">Room </span>
            <b data-testid="room-code">{code}</b>
          </>
        )}
      </Button>
      <Button
        icon={users}
        class="presence"
        title="Who is here"
        onClick={() => {
          workspace.tool.value = 'people';
        }}
      >
        <b data-testid="viewers">{here}</b> here
        <span class="link" data-live={live} data-testid="connection">
          {live ? 'Live' : 'Offline'}
        </span>
      </Button>
      {you.host && (
        <Button
          icon={controls.locked ? unlock : lock}
          class="lock"
          disabled={!live}
          onClick={() => visit.send({ type: 'lock', locked: !controls.locked })}
        >
          {controls.locked ? 'Unlock' : 'Lock'}
        </Button>
      )}
      <a class="button to-projector" href={`/r/${code}/projector`} target="_blank" rel="noopener">
        <Icon src={screen} />
        <span>Projector</span>
      </a>
      {code === MAIN && (
        <Button icon={enter} class="to-join" onClick={() => setDialog('join')}>
          Join
        </Button>
      )}
      {(code === MAIN || (you.host && !inTeam)) && (
        <Button icon={plus} class="new-room" onClick={() => newRoom(visit)}>
          New room
        </Button>
      )}
      {dialog && <RoomDialog purpose={dialog} onClose={() => setDialog(undefined)} />}
    </header>
  );
}
