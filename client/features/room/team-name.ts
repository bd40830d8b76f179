import { teamName } from '../../../shared/protocol/codes.ts';
import { inWords } from '../../../shared/text/message.ts';

export const nameOfTeam = ({ code }: { code: string }): string => inWords(teamName(code));
