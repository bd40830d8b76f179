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
import { keys } from '../../storage/records.ts';
import { gatherClass } from '../teams/commands.ts';
import { forgetUndo } from '../undo/history.ts';
import { addQuestion, askedQuestion, boardOf, momentOf, setIn } from './progress.ts';
import { lessonKeys } from './records.ts';

/** All of a class's answers are in memory, so there is a limit to how many people give them. */
const MOST_AUTHORS = 1500;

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
        const stillOpen = tx
          .get(lessonKeys.asking)
          ?.shown.filter((other) => tx.get(lessonKeys.question(other))?.state === 'open');
        tx.update(lessonKeys.asking, { shown: [...(stillOpen ?? []), id] });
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
    const { question, moment, state: now } = askedQuestion(state, id);
    const before = state.get(lessonKeys.answers(author))?.[id];
    const atOwnPace = state.get(lessonKeys.progress)?.pace === 'own';
    // A reveal does not shut out a first answer if the question takes free text, or students go at their own pace.
    const late = now === 'revealed' && !before && (kindOf(question).isFreeText || atOwnPace);
    if (before?.tested || (now !== 'open' && !late))
      throw new Refusal('locked', now === 'closed' ? 'refused.questionClosed' : 'refused.revealed');
    checkSpace(context, 'essentials');
    const key = draft ? lessonKeys.drafts : lessonKeys.answers;
    if (!state.get<object>(key(author)) && state.all<object>(key('')).size >= MOST_AUTHORS)
      throw new Refusal('limit', 'limit.authors', { limit: MOST_AUTHORS });
    if (draft)
      return {
        kind: 'records',
        write: (tx) => setIn(tx, lessonKeys.drafts(author), id, parse(draftSchema, given, message('input.answer'))),
      };
    const value = readAnswer(question, given, {
      size: moment?.size ?? rooms.peek(context.code)?.timeline.replay.world.size ?? 0,
      decimals: moment?.subject?.decimals ?? 0,
    });
    return {
      kind: 'records',
      write(tx) {
        const kept = snapshot === undefined ? before?.attachment : undefined;
        const attachment = snapshot
          ? state.env.secrets.hash(`${author} ${id} ${JSON.stringify(snapshot)}`).slice(0, 16)
          : kept;
        if (before?.attachment && before.attachment !== attachment) tx.erase(lessonKeys.attachment(before.attachment));
        if (snapshot && attachment && attachment !== before?.attachment)
          tx.put(lessonKeys.attachment(attachment), snapshot);
        setIn(tx, lessonKeys.answers(author), id, {
          value,
          at: tx.at,
          ...(late && { late }),
          ...(attachment && { attachment }),
        });
        setIn(tx, lessonKeys.drafts(author), id, undefined);
        // A changed answer is no longer the text that the host picked for the projector, so it is unpicked.
        const picked = tx.get(lessonKeys.question(id))?.picked ?? [];
        if (before?.value !== value)
          tx.update(lessonKeys.question(id), { picked: picked.filter((other) => other !== author) });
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
    const others = askedQuestion(state, id).picked.filter((author) => author !== participant);
    const given = state.get(lessonKeys.answers(participant))?.[id];
    if (picked && !given) throw new Refusal('not-found', 'refused.unknownAnswer');
    if (picked && text !== undefined && text !== given?.value) throw new Refusal('stale', 'refused.answerChanged');
    return {
      kind: 'records',
      write: (tx) => tx.update(lessonKeys.question(id), { picked: picked ? [...others, participant] : others }),
    };
  },
});
