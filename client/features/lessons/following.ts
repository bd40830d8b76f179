// Keeps a student's screen with the lesson: on the board that the step is done on, with its instruction in sight.

import { useEffect, useRef } from 'preact/hooks';
import { keepInTab } from '../../connection/memory.ts';
import { showTool, type Tool } from '../room/open-tool.ts';
import type { RoomClient } from '../room/room-client.ts';

/** The URL fragment that marks a visitor as meaning to join the team. */
export const TO_JOIN = '#join';

/** Someone who was called back to the class, or chose to go back, is not sent off again until the next step. */
const cameOnPurpose = /^#(recalled|back|join)$/.test(location.hash);
const cameToJoin = location.hash === TO_JOIN;

const LINKED_TOOLS: Record<string, Tool> = { '#students': 'students', '#answers': 'work', '#write': 'write' };

export function isWhereTheWorkIs({ view, inTeam }: RoomClient): boolean {
  const here = inTeam ? (view.value.ownBoard ? 'alone' : 'teams') : 'together';
  return view.value.lesson?.work === here;
}

/** True while the whole class is kept together for a prediction. */
export function isHeldForPrediction(room: RoomClient): boolean {
  return room.view.value.predicting && room.barredFrom('ownBoard') !== undefined;
}

export async function goToWork(room: RoomClient): Promise<void> {
  const { lesson, classroom, you } = room.view.value;
  let code = classroom.teams.filter(({ members }) => members.includes(you.id)).at(-1)?.code;
  if (lesson?.work === 'alone') {
    const answer = await room.send({ type: 'ownBoard' });
    code = answer.ok ? answer.code : undefined;
  }
  if (code || room.inTeam) await room.go(code ?? room.classCode);
}

export function useFollowing(room: RoomClient): void {
  const { lesson, questions, you } = room.view.value;
  const student = !you.host && !room.projector;
  const live = room.live.value;
  const held = isHeldForPrediction(room);
  const stage =
    lesson && `${room.view.value.assignment} ${lesson.pace} ${lesson.pace === 'host' && lesson.step} ${lesson.work}`;
  const followed = useRef(cameOnPurpose ? stage : undefined);
  useEffect(() => {
    if (!student || !live || held || followed.current === stage) return;
    followed.current = stage;
    if (lesson && lesson.work !== 'together' && !isWhereTheWorkIs(room)) void goToWork(room);
  }, [stage, live, held]);

  const setsUp = student && live && lesson?.behind && isWhereTheWorkIs(room) && !room.barredFrom('lessonStep');
  useEffect(() => void (setsUp && room.send({ type: 'lessonStep', step: lesson.step })), [setsUp, lesson?.step]);

  useEffect(() => {
    if (cameToJoin) void room.send({ type: 'joinTeam' });
    if (cameOnPurpose) setTimeout(() => keepInTab(location.pathname + location.search));
  }, []);

  const news = `${room.view.value.assignment} ${lesson?.step} ${questions.map(({ id, state }) => id + state)}`;
  useEffect(() => void (!room.projector && (lesson || questions.length > 0) && showTool('lesson')), [news]);

  // The teacher's page links to a tool, which comes before the lesson's.
  useEffect(() => {
    const tool = LINKED_TOOLS[location.hash];
    if (!tool) return;
    showTool(tool);
    keepInTab(location.pathname + location.search);
  }, []);
}
