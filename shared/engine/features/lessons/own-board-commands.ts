// The commands that give a student a board of their own, for a step that is done alone or for catching up.

import { z } from 'zod';
import { worldStepOf } from '../../../lessons/lesson.ts';
import type { Result } from '../../../protocol/events.ts';
import { natural, word } from '../../../protocol/parse.ts';
import { Refusal } from '../../../refusal.ts';
import type { RoomContext } from '../../core/classroom.ts';
import { boardCommand, classCommand } from '../../core/command.ts';
import { ownBoards } from '../../core/membership.ts';
import type { RecordsOutcome } from '../../core/outcome.ts';
import { anyone, hostOnly } from '../../core/permissions.ts';
import { STOPPED } from '../../core/stepping.ts';
import { checkSpace } from '../../shares/space.ts';
import { keys, type RoomRecord } from '../../storage/records.ts';
import type { Transaction } from '../../storage/transaction.ts';
import { studentOf } from '../students/enrolment.ts';
import { deleteBoard, forkRoom } from '../teams/boards.ts';
import { findAssignment, isCatchingUp, prepareToLeaveMemory, updateOpenFolders } from './assignments.ts';
import { lessonStateOf } from './lesson-state.ts';
import { unlessStepIsDoneElsewhere } from './limits.ts';
import { assignmentKeys } from './records.ts';

/** Finds or makes the sender's own board, for a step that is done alone. */
export const ownBoard = boardCommand({
  fields: {},
  may: (context) => unlessStepIsDoneElsewhere(context, 'alone'),
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: false },
  neverStale: true,
  decide(context) {
    const { state, code } = context.room;
    const { place } = lessonStateOf(state, state.code);
    if (!place) throw new Refusal('not-found', 'refused.noLesson');
    return answerWithBoard(context, (tx, boards) => {
      const found = boards.filter(([, { catchUp }]) => catchUp === undefined).at(-1);
      // At their own pace, a student starts where the class was let go, wherever the host has looked since.
      const needsSettingUp =
        place.pace === 'own' || place.lesson.steps[worldStepOf(place.lesson, place.index)]?.ownSeed;
      return found?.[0] ?? newBoard(context, tx, { step: needsSettingUp ? undefined : state.room(code).step });
    });
  },
});

/** Finds or makes the board on which the sender catches up on an assignment that the host has opened for them. */
export const catchUpBoard = boardCommand({
  fields: { assignment: natural },
  may: anyone,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  neverStale: true,
  decide: (context, { assignment: id }) =>
    answerWithBoard(context, (tx, boards) => {
      const isOpen = (assignment: number): boolean => isCatchingUp(tx, assignmentKeys(assignment), tx.by?.id);
      if (!isOpen(id)) throw new Refusal('locked', 'refused.assignmentNotOpen');
      const [code] =
        boards.filter(([, { catchUp }]) => catchUp === id).at(-1) ??
        boards.find(([, { catchUp }]) => catchUp !== undefined && !isOpen(catchUp)) ??
        [];
      if (code) tx.update(keys.room(code), { catchUp: id });
      return code ?? newBoard(context, tx, { catchUp: id });
    }),
});

function answerWithBoard(
  { sender }: RoomContext,
  choose: (tx: Transaction, sendersBoards: [string, RoomRecord][]) => string,
): RecordsOutcome {
  const result: Result = {};
  return {
    kind: 'records',
    result,
    write(tx) {
      result.code = choose(tx, ownBoards(tx, sender.participant?.id ?? ''));
    },
  };
}

/** Makes a board for the sender. The limit is on the people who have one, and is counted apart from teams. */
function newBoard(context: RoomContext, tx: Transaction, fields: Partial<RoomRecord>): string {
  const { classroom, room, sender } = context;
  const owner = sender.participant?.id;
  const limit = room.state.env.limits.teamsPerRoom;
  const owners = new Set([owner, ...ownBoards(tx).map(([, board]) => board.owner)]);
  if (owners.size > limit) {
    // Over a year, visitors who never answered anything would use up the limit, so the oldest of their boards gives way.
    const isAbandoned = ({ owner: visitor = '' }: RoomRecord): boolean =>
      !tx.get(keys.student(visitor)) && classroom.participants.viewersOf(visitor).length === 0;
    const [abandoned] = ownBoards(tx).find(([, board]) => isAbandoned(board)) ?? [];
    if (!abandoned) throw new Refusal('limit', 'limit.ownBoards', { limit });
    deleteBoard(room.state, tx, abandoned);
  }
  checkSpace(context, 'essentials');
  return forkRoom(tx, room, { ...fields, owner });
}

/** Opens an assignment for one student to do at their own pace while the class goes on, or closes it for them again. */
export const openAssignment = classCommand({
  fields: { assignment: natural, participant: word, open: z.boolean().optional() },
  may: hostOnly,
  availability: { lessonControl: 'none', spoilsPrediction: false, needsClassmates: true },
  decide({ classroom: { state } }, { assignment: id, participant, open = true }) {
    const assignment = findAssignment(state, id);
    studentOf(state, participant);
    return {
      kind: 'records',
      folders: assignment.folders,
      write(tx) {
        if (!tx.get(assignment.lesson)) throw new Refusal('not-found', 'refused.nothingToCatchUpOn');
        const others = tx.get(assignment.record)?.openFor.filter((student) => student !== participant) ?? [];
        tx.update(assignment.record, { openFor: open ? [...others, participant] : others });
        tx.put(assignment.step(participant), tx.get(assignment.step(participant)) ?? 0);
        for (const [code, { catchUp }] of ownBoards(tx, participant))
          if (catchUp === id && !open) tx.setControls(code, STOPPED);
        prepareToLeaveMemory(tx, assignment);
        updateOpenFolders(tx);
      },
    };
  },
});
