// The command by which a student sends an answer or a draft.

import { z } from 'zod';
import { isPrediction, kindOf } from '../../../lessons/question.ts';
import { MOST_POINTS } from '../../../lessons/question-kinds/curve.ts';
import type { AnswerValue } from '../../../lessons/question-kinds/kind.ts';
import { LONGEST_ANSWER } from '../../../lessons/question-kinds/text.ts';
import { readAnswer } from '../../../lessons/read-question.ts';
import type { GivenAnswer } from '../../../protocol/lesson-view.ts';
import { natural, parse } from '../../../protocol/parse.ts';
import { snapshotSchema } from '../../../protocol/read-snapshot.ts';
import { Refusal } from '../../../refusal.ts';
import { message } from '../../../text/message.ts';
import { classCommand } from '../../core/command.ts';
import { anyone } from '../../core/permissions.ts';
import { checkSpace } from '../../shares/space.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';
import { type Transaction, withoutUndefined } from '../../storage/transaction.ts';
import { keepForLesson } from '../../timeline/retention.ts';
import { type MeasuredKey, measureKey } from '../marks/measured-keys.ts';
import { withSenderEnrolled } from '../students/enrolment.ts';
import { isSameValue, setEntry, storeAttachment, updateMark } from './answers.ts';
import { assignmentOfQuestion, isCatchingUp } from './assignments.ts';
import { askedQuestion } from './progress.ts';
import { type AssignmentKeys, attachmentKey, latestKeys, type QuestionRecord } from './records.ts';

const draftSchema = z.union([z.string().max(LONGEST_ANSWER), z.array(z.number()).max(MOST_POINTS)]);

/**
 * Stores an answer or a draft. A draft outlives its author's device, and only they can read it unless it is `shared`
 * with the teacher. An attachment stays until it is replaced or set to null.
 */
export const answer = classCommand({
  fields: {
    question: natural,
    value: z.unknown(),
    draft: z.boolean().optional(),
    shared: z.boolean().optional(),
    attachment: snapshotSchema.nullish(),
  },
  may: anyone,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  prepare: (context, { question, draft }) => (draft ? undefined : measureKey(context, question)),
  decide(context, { question: id, value: given, draft, shared, attachment: snapshot }) {
    const { state, rooms } = context.classroom;
    const author = context.sender.participant?.id ?? '';
    const assignment = assignmentOfQuestion(state, id);
    const { record, timing } = checkMayAnswer(state, assignment, id, author);
    const { question, moment } = record;
    checkSpace(context, 'essentials');
    // Only the author and the hosts need be told, except after a reveal, when an answer changes everyone's results.
    const isPrivate = draft || record.state !== 'revealed';
    const holds = (key: string): boolean =>
      key.startsWith(assignment.folder) || key.startsWith('drafts/')
        ? key.endsWith(`/${author}`)
        : key.startsWith(attachmentKey(''));
    const outcomeOf = (write: (tx: Transaction) => void): ReturnType<typeof withSenderEnrolled> => ({
      ...withSenderEnrolled(context, write),
      ...(isPrivate && { workOf: { student: author, holds } }),
    });
    if (draft) {
      const typed = parse(draftSchema, given, message('input.answer'));
      return outcomeOf((tx) => {
        setEntry(tx, assignment.drafts(author), id, typed);
        setEntry(tx, assignment.shared(author), id, shared || undefined);
      });
    }
    const value = readAnswer(question, given, {
      size: moment?.size ?? rooms.peek(context.code)?.timeline.replay.world.size ?? 0,
      decimals: moment?.subject?.decimals ?? 0,
    });
    const key = context.prepared as MeasuredKey | undefined;
    return outcomeOf((tx) => {
      const before = tx.get(assignment.answers(author))?.[id];
      const attachment = storeAttachment(state, tx, `${author} ${id}`, before?.attachment, snapshot);
      const isSame = before !== undefined && isSameValue(before.value, value);
      const checked = isSame ? before.checked : timing.revised ? undefined : feedbackOn(record, value, before, key);
      const kept = isSame ? { returned: before.returned, late: before.late, revised: before.revised } : timing;
      const fields = { value, at: tx.at, ...kept, attachment, checked, others: before?.others };
      setEntry(tx, assignment.answers(author), id, withoutUndefined(fields));
      // Taking the snapshot off an answer sends no new text, so an edit that is under way stays.
      const onlyDetaches = isSame && snapshot === null;
      for (const typed of onlyDetaches ? [] : [assignment.drafts(author), assignment.shared(author)])
        setEntry<unknown>(tx, typed, id, undefined);
      tx.put(assignment.present(author), true);
      if (isSame && (before.checked || !key)) return;
      // The teacher's points were for the old answer. Their comment stays.
      updateMark(tx, assignment, author, id, { ...key, ...(!isSame && { points: undefined }) });
      if (key && tx.get(keys.run(key.run))) keepForLesson(tx, key.run);
      // A changed answer is no longer the text that the host picked for the projector, so it is unpicked.
      if (!isSame) tx.update(assignment.question(id), { picked: record.picked.filter((other) => other !== author) });
    });
  },
});

/** Refuses an answer that comes too late, and otherwise returns its question and says how late it is. */
function checkMayAnswer(
  state: ClassState,
  assignment: AssignmentKeys,
  id: number,
  author: string,
): { record: QuestionRecord; timing: Pick<GivenAnswer, 'late' | 'revised'> } {
  const { questions = [], pace } = state.get(assignment.progress) ?? {};
  const catchingUp = isCatchingUp(state, assignment, author) && questions.flat().includes(id);
  const mayRevise = state.get(assignment.record)?.revising && state.get(assignment.marks(author))?.[id]?.returned;
  if (!catchingUp && !mayRevise && assignment.id !== latestKeys(state).id)
    throw new Refusal('locked', 'refused.questionClosed');
  const record = askedQuestion(state, assignment, id, catchingUp || mayRevise);
  const { question, state: now } = record;
  const before = state.get(assignment.answers(author))?.[id];
  const late = now === 'revealed' || undefined;
  if (mayRevise && !isPrediction(question)) return { record, timing: { late, revised: true } };
  if (before?.returned) throw new Refusal('locked', 'refused.returned');
  if (before?.checked && before.checked !== 'try-again') throw new Refusal('locked', 'refused.noMoreTries');
  // A reveal does not shut out a text that had not been sent by then, or a first answer at a student's own pace.
  const mayBeLate = kindOf(question).isFreeText ? !before || before.late : !before && pace === 'own';
  const isOpen = now === 'open' || catchingUp || (late && mayBeLate);
  if (before?.tested || !isOpen || (!catchingUp && assignment.id !== latestKeys(state).id))
    throw new Refusal('locked', now === 'closed' ? 'refused.questionClosed' : 'refused.revealed');
  // Someone who catches up on a question whose key they have been shown is revising it.
  return { record, timing: { late, revised: (catchingUp && before && late) || undefined } };
}

/** Returns what a student is told of an answer, if its question allows a second try. */
function feedbackOn(
  { question }: QuestionRecord,
  value: AnswerValue,
  before: GivenAnswer | undefined,
  key: MeasuredKey | undefined,
): GivenAnswer['checked'] {
  const isRight =
    question.secondTry && !isPrediction(question)
      ? kindOf(question).isRight?.(question, value, key?.expected)
      : undefined;
  if (isRight === undefined) return undefined;
  return isRight ? 'right' : before?.checked ? 'wrong' : 'try-again';
}
