// The commands that ask a question, and pick answers for its reveal.

import { z } from 'zod';
import { isPrediction } from '../../../lessons/question.ts';
import { fitQuestion, questionSchema } from '../../../lessons/read-question.ts';
import type { Result } from '../../../protocol/events.ts';
import { natural, word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import { message } from '../../../text/message.ts';
import { boardCommand, classCommand } from '../../core/command.ts';
import { jumpIfAny } from '../../core/outcome.ts';
import { hostInClassRoom, hostOnly } from '../../core/permissions.ts';
import { STOPPED } from '../../core/stepping.ts';
import { checkSpace } from '../../shares/space.ts';
import { keys } from '../../storage/records.ts';
import { PROJECTION } from '../projector/records.ts';
import { gatherClass } from '../teams/boards.ts';
import { forgetUndo } from '../undo/history.ts';
import { isLatestOver, startAssignment } from './assignments.ts';
import { addQuestion, askedQuestion, boardOf, dropFinishedQuestions, momentOf } from './progress.ts';
import { latestKeys } from './records.ts';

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
        if (isLatestOver(tx)) startAssignment(tx, null);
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
