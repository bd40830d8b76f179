import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { CODE_ALPHABET, CODE_LENGTH, canonicalCode } from '../../shared/protocol/codes.ts';
import type { RefusalBody, RefusalCode } from '../../shared/refusal.ts';
import { spriteOf } from '../board/sprites.ts';
import { Button } from '../controls/button.tsx';
import { Fault } from '../controls/fields.tsx';

const HEADINGS: Partial<Record<RefusalCode, string>> = {
  'unknown-room': 'We can’t find that room',
  'not-found': 'We can’t find that run',
  removed: 'You have left the room',
  closed: 'This room is closed',
  outdated: 'There is a new version',
  limit: 'There is no space right now',
};

export function Waiting({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <main class="message">
      <div class="spinner" />
      <h1>{title}</h1>
      {children && <p role="status">{children}</p>}
    </main>
  );
}

/** Why this screen is not in the room, and where it can go. */
export function Refused({
  reason,
  classCode,
  waiting,
}: {
  reason: RefusalBody;
  classCode?: string;
  waiting?: boolean;
}): VNode {
  return (
    <main class="message">
      <img src={spriteOf('fox')} alt="" />
      <h1>{classCode ? 'This team is not here' : (HEADINGS[reason.code] ?? 'That did not work')}</h1>
      <p role="alert">
        {reason.message}
        {waiting && ' This page will let you in as soon as it can.'}
      </p>
      {reason.code === 'outdated' ? (
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      ) : classCode ? (
        <a class="button primary" href={`/r/${classCode}`}>
          Back to class
        </a>
      ) : (
        <>
          <JoinForm />
          <a class="button quiet" href="/">
            Go to the open room
          </a>
        </>
      )}
    </main>
  );
}

export function JoinForm(): VNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string | undefined>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    const code = canonicalCode(typed);
    if (code) location.assign(`/r/${code}`);
    else setFault(`That is not a room code. A code is ${CODE_LENGTH} of these: ${[...CODE_ALPHABET].join(' ')}.`);
  };
  return (
    <form class="stack join-form" onSubmit={submit}>
      <label for={id}>Room code</label>
      <div class="row tight">
        <input
          id={id}
          type="text"
          class="grow"
          autoCapitalize="characters"
          autoComplete="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button submit kind="primary">
          Go
        </Button>
      </div>
      <Fault text={fault} />
    </form>
  );
}
