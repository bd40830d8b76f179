// The real data that this screen is using. They are never sent, and they outlast a reload.

import { matchedTo } from '../../../shared/real-data/choosing.ts';
import type { RealData } from '../../../shared/real-data/real-data.ts';
import { recallJson, remember } from '../../connection/memory.ts';
import { personal } from '../../connection/profile.ts';
import type { RoomClient } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';

interface Chosen {
  own?: RealData;
  /** What the person has put in the place of one step's data. */
  inStep?: { step: string; data?: RealData };
}

const chosen = roomSignal(() => recallJson<Chosen>(personal('real data')) ?? {});

function stepWithData({ view, classCode }: RoomClient): string | undefined {
  const { lesson, assignment } = view.value;
  return lesson?.data && JSON.stringify([classCode, assignment, lesson.title]);
}

/** Returns a step's data, unless they have been changed in that step, and otherwise the person's own. */
export function realDataIn(room: RoomClient): RealData | undefined {
  const step = stepWithData(room);
  const { own, inStep } = chosen.value;
  const data = !step ? own : step === inStep?.step ? inStep.data : room.view.value.lesson?.data;
  return data && matchedTo(room.model.value, data);
}

export function setRealData(room: RoomClient, data: RealData | undefined): void {
  const step = stepWithData(room);
  chosen.value = { ...chosen.value, ...(step ? { inStep: { step, data } } : { own: data }) };
  remember(personal('real data'), JSON.stringify(chosen.value));
}
