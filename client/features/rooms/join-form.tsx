import type { VNode } from 'preact';
import { CODE_ALPHABET, CODE_LENGTH, canonicalCode } from '../../../shared/protocol/codes.ts';
import { t } from '../../../shared/text/message.ts';
import { navigate } from '../../connection/navigation.ts';
import { roomPath } from '../../connection/paths.ts';
import { OneFieldForm } from '../../controls/one-field-form.tsx';

export function JoinForm({ focused }: { focused?: boolean }): VNode {
  const go = (typed: string): string | undefined => {
    const code = canonicalCode(typed.match(/\/r\/([^/?#]+)/i)?.[1] ?? typed);
    if (!code) return t('rooms.invalidCode', { length: CODE_LENGTH, letters: [...CODE_ALPHABET].join(' ') });
    return void navigate(roomPath(code) + (typed.match(/#(host|student)=[\w-]+/)?.[0] ?? ''));
  };
  return <OneFieldForm label={t('rooms.roomCode')} action={t('rooms.go')} focused={focused} isCode onSubmit={go} />;
}
