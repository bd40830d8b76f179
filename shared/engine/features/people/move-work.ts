import { kindOf } from '../../../lessons/question.ts';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import { word } from '../../../protocol/parse.ts';
import { classCommand } from '../../core/command.ts';
import { updateTeam } from '../../core/membership.ts';
import { NO_CHANGE } from '../../core/outcome.ts';
import { hostOnly } from '../../core/permissions.ts';
import { keys } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { lessonKeys } from '../lessons/records.ts';
import { participantOf } from './commands.ts';

/** Moves a student's name, answers, team and board to the participant that they have become on another device. */
export const moveWork = classCommand({
  fields: { from: word, to: word },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  async decide({ classroom }, { from, to }) {
    const { state, participants } = classroom;
    const heir = { ...(await participantOf(classroom, from)), id: (await participantOf(classroom, to)).id };
    if (from === to) return NO_CHANGE;
    return {
      kind: 'records',
      write(tx) {
        tx.put(keys.participant(to), heir);
        moveAnswers(tx, from, to);
        moveDrafts(tx, from, to);
        const hadBoard = state.record.teams.some(({ owner }) => owner === from);
        for (const { code, owner, members } of state.record.teams) {
          const swapped = owner === from ? to : from;
          if (!owner)
            updateTeam(tx, code, () => ({ members: [...new Set(members.map((id) => (id === from ? to : id)))] }));
          else if (hadBoard && (owner === from || owner === to))
            updateTeam(tx, code, () => ({ owner: swapped, members: [swapped] }));
        }
        for (const { id, picked } of state.all(lessonKeys.question('')).values())
          tx.update(lessonKeys.question(id), { picked: picked.filter((author) => author !== from) });
      },
      stored: () => participants.replace(heir),
    };
  },
});

/** Moves answers. Where both devices answered, the new one's answer stands, and the other stays with the old id. */
function moveAnswers(tx: Transaction, from: string, to: string): void {
  const [old, own] = [tx.get(lessonKeys.answers(from)), tx.get(lessonKeys.answers(to)) ?? {}];
  if (!old) return;
  tx.put(lessonKeys.answers(to), { ...old, ...own });
  const left = Object.entries(old).filter(([id]) => id in own);
  if (left.length > 0) tx.put(lessonKeys.answers(from), Object.fromEntries(left));
  else tx.delete(lessonKeys.answers(from));
}

/** Moves drafts. Where both devices have a draft of the same free-text answer, the two are joined. */
function moveDrafts(tx: Transaction, from: string, to: string): void {
  const [old, own] = [tx.get(lessonKeys.drafts(from)), tx.get(lessonKeys.drafts(to)) ?? {}];
  if (!old) return;
  const joined = ([id, draft]: [string, AnswerValue]): [string, AnswerValue] => {
    const question = tx.get(lessonKeys.question(Number(id)))?.question;
    const isText = question && kindOf(question).isFreeText;
    return [id, isText && old[Number(id)] ? `${old[Number(id)]}\n${draft}` : draft];
  };
  tx.put(lessonKeys.drafts(to), { ...old, ...Object.fromEntries(Object.entries(own).map(joined)) });
  tx.delete(lessonKeys.drafts(from));
}
