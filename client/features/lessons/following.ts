// Keeps a student's screen with the lesson: on the board that the step is done on, with the step's tool open.

import { useEffect, useRef } from 'preact/hooks';
import { kindOf } from '../../../shared/lessons/question.ts';
import { t } from '../../../shared/text/message.ts';
import { clearFragment } from '../../connection/memory.ts';
import { tell } from '../../controls/toasts.tsx';
import { chartReplacesBoard, openTool, showTool, type Tool, taskPart, toolBeforeReload } from '../room/open-tool.ts';
import { isRoundOpen, playersIn } from '../room/playing.ts';
import type { RoomClient } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { isPreview } from './preview.ts';

/** The URL fragment that marks a visitor as meaning to join the team. */
export const TO_JOIN = '#join';

/** Someone who was called back to the class, or chose to go back, is not sent off again until the next step. */
const cameOnPurpose = /^#(recalled|back|join)$/.test(location.hash);
const cameToJoin = location.hash === TO_JOIN;

const LINKED_TOOLS: Record<string, Tool> = {
  '#students': 'students',
  '#answers': 'work',
  '#write': 'write',
  '#marks': 'marks',
};

function isWhereTheWorkIs({ view, inTeam }: RoomClient): boolean {
  const here = inTeam ? (view.value.ownBoard ? 'alone' : 'teams') : 'together';
  return view.value.lesson?.work === here;
}

/** True while the whole class is kept together for a prediction. */
function isHeldForPrediction(room: RoomClient): boolean {
  return room.view.value.predicting && room.barredFrom('ownBoard') !== undefined;
}

/** True for a student who has yet to go to the team, or to their own board, on which this step is done. */
export function isAwayFromWork(room: RoomClient): boolean {
  const { lesson, you } = room.view.value;
  return (
    !you.host && lesson !== null && lesson.work !== 'together' && !isWhereTheWorkIs(room) && !isHeldForPrediction(room)
  );
}

/** Takes a student to their own board or their team's, whichever the step is done on. */
export async function goToWork(room: RoomClient): Promise<void> {
  const { lesson } = room.view.value;
  let code = room.ownTeams.value.at(-1)?.code;
  if (lesson?.work === 'alone') {
    const reply = await room.send({ type: 'ownBoard' });
    code = reply.ok ? reply.code : undefined;
  }
  // A preview takes one place in the browser's history, so that Back leaves it.
  if (code || room.inTeam) await room.go(code ?? room.classCode, '', room.inTeam || isPreview(room));
}

/** Moves a student to the right board, and opens the right tool, as the lesson goes on. */
export function useFollowing(room: RoomClient): void {
  const { lesson, you } = room.view.value;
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
    if (cameOnPurpose) setTimeout(clearFragment);
  }, []);

  useGoingToNewTeam(room);
  useStepsTool(room);
  useAnswersOpening(room);

  // The teacher's page links to a tool, which comes before the lesson's.
  useEffect(() => {
    const tool = LINKED_TOOLS[location.hash];
    if (!tool) return;
    showTool(tool);
    clearFragment();
  }, []);
}

/** Takes a student to a team that the host has just put them in. If the step is done elsewhere, they are only told of it. */
function useGoingToNewTeam(room: RoomClient): void {
  const { classroom, you, lesson, allowed, ownBoard, predicting } = room.view.value;
  const own = room.ownTeams.value.map(({ code }) => code);
  const known = useRef({ id: you.id, own });
  useEffect(() => {
    const before = known.current.id === you.id ? known.current.own : own;
    known.current = { id: you.id, own };
    const wasMovedOut = before.includes(room.code) && !own.includes(room.code);
    const code = own.find((one) => !before.includes(one)) ?? (wasMovedOut ? own.at(-1) : undefined);
    const team = classroom.teams.find((one) => one.code === code);
    if (!team || code === room.code || you.host || room.projector) return;
    const isForTeams = !lesson || lesson.work === 'teams' || (lesson.work === 'together' && !allowed);
    if (isForTeams && !predicting && !ownBoard?.catchingUp) void room.go(team.code);
    else tell(t('banner.teamAtWork', { team: nameOfTeam(team) }));
  }, [own.join(), you.id]);
}

/** Opens the tool that a step names, or else brings back the board. A host's tools stay as they are. */
function useStepsTool(room: RoomClient): void {
  const { lesson, assignment, questions, you, predicting } = room.view.value;
  const isStudent = !you.host && !room.projector;
  const step = lesson && `${assignment} ${lesson.step} ${lesson.tool} ${lesson.behind}`;
  const opened = useRef(toolBeforeReload === undefined ? undefined : step);
  useEffect(() => {
    // A tool that could give a prediction away is not offered until the reveal, so it is opened again then.
    const isNewStep = opened.current !== step;
    opened.current = step;
    if (!isStudent || !lesson || !(isNewStep || (lesson.tool && !predicting && !openTool.peek()))) return;
    const isPlaying = openTool.peek() === 'play' && isRoundOpen(playersIn(room)?.stage);
    if (!isPlaying) showTool(isAwayFromWork(room) ? undefined : lesson.tool);
    chartReplacesBoard.value = false;
  }, [step, predicting]);
  const square = questions.find(({ question, state }) => state === 'open' && kindOf(question).refersTo === 'square');
  useEffect(() => {
    if (!isStudent || !square) return;
    if (openTool.peek() !== lesson?.tool) showTool(undefined);
    chartReplacesBoard.value = false;
  }, [square?.id]);
}

/** Opens the answers on a phone when answering, or reading the results, is what there is to do. */
function useAnswersOpening(room: RoomClient): void {
  const { lesson, assignment, questions, allowed, predicting, status } = room.view.value;
  const isAway = isAwayFromWork(room);
  const news = `${assignment} ${lesson?.step} ${questions.map(({ id, state }) => id + state)} ${isAway} ${status.preparing}`;
  useEffect(() => {
    const isInRound = isRoundOpen(playersIn(room)?.stage);
    const hasOtherWork = lesson !== null && (lesson.tool !== undefined || isInRound || allowed?.length !== 0);
    const isUrgent = predicting || questions.some(({ step, results }) => step === undefined || results);
    const opens = isAway || status.preparing || isUrgent || (questions.length > 0 && !hasOtherWork);
    taskPart.value = opens ? 'answers' : undefined;
  }, [news]);
}
