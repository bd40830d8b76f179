import type { Asked } from '../../../shared/protocol/lesson-view.ts';
import type { RoomClient } from '../room/room-client.ts';

/** Returns the one question to project: the latest asked on the spot, or the latest revealed, or else the first. */
export function projectedIn({ view }: RoomClient): Asked | undefined {
  const { questions } = view.value;
  const latest = (holds: (asked: Asked) => unknown): Asked | undefined => questions.filter(holds).at(-1);
  return latest(({ step }) => step === undefined) ?? latest(({ results }) => results) ?? questions[0];
}
