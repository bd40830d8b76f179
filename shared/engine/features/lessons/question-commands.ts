// The commands that ask a question and answer it.

import { z } from 'zod';
import { isPrediction, kindOf } from '../../../lessons/question.ts';
import { MOST_POINTS } from '../../../lessons/question-kinds/curve.ts';
import { LONGEST_ANSWER } from '../../../lessons/question-kinds/text.ts';
import { fitQuestion, questionSchema, readAnswer } from '../../../lessons/read-question.ts';
import type { Result } from '../../../protocol/events.ts';
import { natural, parse, word } from '../../../protocol/parse.ts';
import { snapshotSchema } from '../../../protocol/read-snapshot.ts';
import { Refusal } from '../../../refusal.ts';
import { message } from '../../../text/message.ts';
import { boardCommand, classCommand } from '../../core/command.ts';
import { jumpIfAny } from '../../core/outcome.ts';
import { anyone, hostInClassRoom, hostOnly } from '../../core/permissions.ts';
import { STOPPED } from '../../core/stepping.ts';
import { checkSpace } from '../../shares/space.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys } from '../../storage/records.ts';
import { PROJECTION } from '../projector/records.ts';
import { withSenderEnrolled } from '../students/enrolment.ts';
import { gatherClass } from '../teams/commands.ts';
import { forgetUndo } from '../undo/history.ts';
import { assignmentOfQuestion, isCatchingUp } from './assignments.ts';
import { addQuestion, askedQuestion, boardOf, dropFinishedQuestions, momentOf, setIn } from './progress.ts';
import { type AssignmentKeys, attachmentKey, latestKeys } from './records.ts';

/**
 * Asks the class a question. A prediction pauses the room and hides the future from its screens: a rewound run is
 * replaced by a copy that ends at this tick.
 */
export const ask = boardCommand({
  fields: { question: questionSchema, lock: z.boolean().optional() },
  may: hostInClassRoom,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  neverStale: true,
  async decide(context, fields) {
    const { classroom, room } = context;
    const { code, timeline: present, controls } = room;
    checkSpace(context, 'lesson');
    const question = fitQuestion(fields.question, present.model, present.replay.world.size);
    const predicts = isPrediction(question);
    const timeline = predicts && present.tick < present.head ? await present.copy(room.nextRun) : undefined;
    const locks = fields.lock && !controls.locked;
    const result: Result = {};
    return {
      ...jumpIfAny(timeline),
      result,
      final: true,
      feed: message('feed.asked'),
      controls: { ...(predicts && STOPPED), ...(locks && { locked: true }) },
      write(tx) {
        const moment = momentOf(question, boardOf(timeline ?? present));
        const id = addQuestion(tx, {
          question,
          moment,
          asked: true,
          hides: timeline && present.id,
          ...(locks && { locks }),
        });
        dropFinishedQuestions(tx);
        const { shown } = latestKeys(tx);
        tx.put(shown, [...(tx.get(shown) ?? []), id]);
        tx.put(PROJECTION, { shows: 'question', question: id });
        result.question = id;
        if (!predicts) return;
        tx.delete(keys.overlay(code));
        forgetUndo(tx, code);
        gatherClass(classroom, tx);
      },
    };
  },
});

const draftSchema = z.union([z.string().max(LONGEST_ANSWER), z.array(z.number()).max(MOST_POINTS)]);

/**
 * Stores an answer or a draft. A draft is stored for its author alone, so that it outlives their device. An attachment
 * stays until it is replaced or set to null.
 */
export const answer = classCommand({
  fields: {
    question: natural,
    value: z.unknown(),
    draft: z.boolean().optional(),
    attachment: snapshotSchema.nullish(),
  },
  may: anyone,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide(context, { question: id, value: given, draft, attachment: snapshot }) {
    const { state, rooms } = context.classroom;
    const author = context.sender.participant?.id ?? '';
    const assignment = assignmentOfQuestion(state, id);
    const catchingUp = isCatchingUp(state, assignment, author) && isOfLesson(state, assignment, id);
    if (!catchingUp && assignment.id !== latestKeys(state).id) throw new Refusal('locked', 'refused.questionClosed');
    const { question, moment, state: now } = askedQuestion(state, assignment, id, catchingUp);
    const before = state.get(assignment.answers(author))?.[id];
    const atOwnPace = state.get(assignment.progress)?.pace === 'own';
    // A reveal does not shut out a first answer if the question takes free text, or students go at their own pace.
    const late = now === 'revealed' && (catchingUp || (!before && (kindOf(question).isFreeText || atOwnPace)));
    if (before?.tested || (now !== 'open' && !late && !catchingUp))
      throw new Refusal('locked', now === 'closed' ? 'refused.questionClosed' : 'refused.revealed');
    checkSpace(context, 'essentials');
    if (draft) {
      const typed = parse(draftSchema, given, message('input.answer'));
      return withSenderEnrolled(context, (tx) => setIn(tx, assignment.drafts(author), id, typed));
    }
    const value = readAnswer(question, given, {
      size: moment?.size ?? rooms.peek(context.code)?.timeline.replay.world.size ?? 0,
      decimals: moment?.subject?.decimals ?? 0,
    });
    return withSenderEnrolled(context, (tx) => {
      const kept = snapshot === undefined ? before?.attachment : undefined;
      const attachment = snapshot
        ? state.env.secrets.hash(`${author} ${id} ${JSON.stringify(snapshot)}`).slice(0, 16)
        : kept;
      if (before?.attachment && before.attachment !== attachment) tx.erase(attachmentKey(before.attachment));
      if (snapshot && attachment && attachment !== before?.attachment) tx.put(attachmentKey(attachment), snapshot);
      setIn(tx, assignment.answers(author), id, {
        value,
        at: tx.at,
        ...(late && { late }),
        ...(attachment && { attachment }),
        ...(before?.others && { others: before.others }),
      });
      setIn(tx, assignment.drafts(author), id, undefined);
      // A changed answer is no longer the text that the host picked for the projector, so it is unpicked.
      const picked = tx.get(assignment.question(id))?.picked ?? [];
      if (before?.value !== value)
        tx.update(assignment.question(id), { picked: picked.filter((other) => other !== author) });
    });
  },
});

function isOfLesson(state: ClassState, assignment: AssignmentKeys, question: number): boolean {
  return state.get(assignment.progress)?.questions.some((ofStep) => ofStep.includes(question)) ?? false;
}

/** Chooses a text for the reveal, or takes it out again. `text` is what the host read, which may have changed since. */
export const pick = classCommand({
  fields: { question: natural, participant: word, picked: z.boolean(), text: z.string().optional() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  decide({ classroom: { state } }, { question: id, participant, picked, text }) {
    const assignment = latestKeys(state);
    const others = askedQuestion(state, assignment, id, true).picked.filter((author) => author !== participant);
    const given = state.get(assignment.answers(participant))?.[id];
    if (picked && !given) throw new Refusal('not-found', 'refused.unknownAnswer');
    if (picked && text !== undefined && text !== given?.value) throw new Refusal('stale', 'refused.answerChanged');
    return {
      kind: 'records',
      write: (tx) => tx.update(assignment.question(id), { picked: picked ? [...others, participant] : others }),
    };
  },
});
