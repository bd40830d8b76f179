// The task is a lesson's step and its questions. A wide screen has it in one card. A phone has one line for the
// instruction and one for the answers, and opens either on request.

import chart from 'icon:lucide/chart-line';
import down from 'icon:lucide/chevron-down';
import up from 'icon:lucide/chevron-up';
import board from 'icon:lucide/grid-3x3';
import { HostsContentMenu } from '../features/projector/content-menu.tsx';
import './task.css';
import type { VNode } from 'preact';
import { translated } from '../../shared/text/language.ts';
import { t } from '../../shared/text/message.ts';
import { Button } from '../controls/button.tsx';
import { Scrolls } from '../controls/card.tsx';
import { lazy } from '../controls/lazy.tsx';
import { isAwayFromWork } from '../features/lessons/following.ts';
import { StepControls, useStepControls } from '../features/lessons/step-controls.tsx';
import { InstructionLine, StepText } from '../features/lessons/step-text.tsx';
import { Stepper } from '../features/lessons/stepper.tsx';
import { StudentsStep } from '../features/lessons/students-step.tsx';
import { chartReplacesBoard, openTool, taskPart } from '../features/room/open-tool.ts';
import { type RoomClient, useRoom } from '../features/room/room-client.ts';
import { Pending } from '../features/settings/pending.tsx';

const HostsStep = lazy(async () => (await import('../features/lessons/hosts-step.tsx')).HostsStep);

const PARTS = {
  whole: Whole,
  instruction: Instruction,
  answers: Answers,
  controls: Controls,
  'stage-switch': StageSwitch,
};

export function TaskPart({ part }: { part: keyof typeof PARTS }): VNode {
  const Part = PARTS[part];
  return <Part />;
}

function Whole(): VNode {
  const room = useRoom();
  const { lesson, you } = room.view.value;
  return (
    <section class="card task" aria-label={t('screens.task')}>
      <h2 class="unseen">{t('screens.task')}</h2>
      <p class="unseen" role="status">
        {lesson &&
          `${t('common.stepProgress', { step: lesson.step + 1, steps: lesson.steps })}: ${translated(lesson.title)}`}
      </p>
      <Scrolls key={contentsOf(room)} class="task-body">
        {lesson && !(isAwayFromWork(room) && lesson.pace === 'own') && <StepText lesson={lesson} />}
        <Body />
      </Scrolls>
      {lesson && you.host && !room.inTeam && <Stepper lesson={lesson} />}
    </section>
  );
}

/** Names the step and its questions, so that new ones are scrolled to from the top. */
function contentsOf({ view }: RoomClient): string {
  return `${view.value.lesson?.step} ${view.value.questions.map(({ id }) => id)}`;
}

function Body(): VNode {
  const { you } = useRoom().view.value;
  // The step's controls stand beside the chart, unless a tool has taken their place.
  return you.host ? <HostsStep /> : <StudentsStep withControls={openTool.value !== undefined} />;
}

function toggle(part: 'instruction' | 'answers'): void {
  taskPart.value = taskPart.value === part ? undefined : part;
}

function Instruction(): VNode | null {
  const room = useRoom();
  const { lesson, you } = room.view.value;
  if (!lesson) return null;
  const isOpen = taskPart.value === 'instruction';
  return (
    <section class="card task" aria-label={t('screens.task')}>
      <div class="row tight" data-testid={isOpen ? undefined : 'task'}>
        <Button
          kind="quiet"
          class="task-line"
          icon={isOpen ? up : down}
          expanded={isOpen}
          onClick={() => toggle('instruction')}
        >
          <b>{t('task.stepNumber', { step: lesson.step + 1 })}</b> {!isOpen && <InstructionLine lesson={lesson} />}
        </Button>
        {you.host && !room.inTeam && <Stepper lesson={lesson} />}
      </div>
      {isOpen && (
        <Scrolls class="task-body">
          <h2 class="unseen">{t('screens.task')}</h2>
          <StepText lesson={lesson} />
        </Scrolls>
      )}
    </section>
  );
}

function Answers(): VNode | null {
  const room = useRoom();
  const { lesson, questions, answers, you, catchUps, status } = room.view.value;
  const isOpen = taskPart.value === 'answers';
  const left = you.host ? 0 : questions.filter(({ id, state }) => state === 'open' && !answers[id]).length;
  const label = you.host
    ? t('task.questionsAndNotes')
    : isAwayFromWork(room)
      ? t('task.whereToWork')
      : left > 0
        ? t('task.questionsLeft', { count: left })
        : lesson?.pace === 'own'
          ? t('task.answersAndNextStep')
          : (questions.length > 0 || catchUps.length > 0 || status.preparing || openTool.value) &&
            t('task.yourAnswers');
  if (!label) return null;
  return (
    <section class="card task" aria-label={t('screens.answers')} data-waiting={left > 0 && !isOpen}>
      <Button
        kind="quiet"
        class="task-line"
        icon={isOpen ? down : up}
        expanded={isOpen}
        onClick={() => toggle('answers')}
      >
        {label}
      </Button>
      {isOpen && (
        <Scrolls key={contentsOf(room)} class="task-body">
          <h2 class="unseen">{t('screens.answers')}</h2>
          {you.host && <HostsContentMenu />}
          <Body />
        </Scrolls>
      )}
    </section>
  );
}

function Controls(): VNode | null {
  if (!useStepControls()) return null;
  return (
    <section class="card task" aria-label={t('task.stepControls')}>
      <Scrolls class="task-body">
        <StepControls />
      </Scrolls>
      <Pending />
    </section>
  );
}

function StageSwitch(): VNode {
  const showsChart = chartReplacesBoard.value;
  const swap = (): void => {
    chartReplacesBoard.value = !showsChart;
  };
  return (
    <Button class="stage-switch" icon={showsChart ? board : chart} onClick={swap}>
      {showsChart ? t('task.board') : t('task.chart')}
    </Button>
  );
}
