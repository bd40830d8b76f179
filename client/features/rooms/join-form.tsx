import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { CODE_ALPHABET, CODE_LENGTH, canonicalCode } from '../../../shared/protocol/codes.ts';
import { t } from '../../../shared/text/message.ts';
import { navigate } from '../../connection/navigation.ts';
import { roomPath } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';

export function JoinForm({ focused }: { focused?: boolean }): VNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string | undefined>(undefined);
  useLayoutEffect(() => void (focused && document.getElementById(id)?.focus()), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const code = canonicalCode(typed.match(/\/r\/([^/?#]+)/i)?.[1] ?? typed);
    if (code) navigate(roomPath(code) + (typed.match(/#host=[\w-]+/)?.[0] ?? ''));
    else setFault(t('rooms.invalidCode', { length: CODE_LENGTH, letters: [...CODE_ALPHABET].join(' ') }));
  };
  return (
    <form class="stack join-form" onSubmit={submit}>
      <label for={id}>{t('rooms.roomCode')}</label>
      <div class="row tight">
        <input
          id={id}
          type="text"
          class="grow"
          autoCapitalize="characters"
          autoComplete="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setFault(undefined);
          }}
        />
        <Button submit kind="primary">
          {t('rooms.go')}
        </Button>
      </div>
      <Fault text={fault} />
    </form>
  );
}
