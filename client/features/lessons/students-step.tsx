import back from 'icon:lucide/arrow-left';
import next from 'icon:lucide/arrow-right';
import graph from 'icon:lucide/chart-line';
import flask from 'icon:lucide/flask-conical';
import type { VNode } from 'preact';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { AnswerCard } from '../questions/answer-card.tsx';
import { Allowed } from '../room/allowed.tsx';
import { openTool, showTool } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { CatchUps } from '../students/catch-ups.tsx';
import { WhoIsAnswering } from '../students/who-is-answering.tsx';
import { describeMembers } from '../teams/members.tsx';
import { goToWork, isAwayFromWork, TO_JOIN } from './following.ts';
import { Preparing } from './preparing.tsx';
import { StepControls } from './step-controls.tsx';

/** Shows a student the step's questions, and the way to the board that the step is done on. */
export function StudentsStep({ withControls }: { withControls: boolean }): VNode {
  const room = useRoom();
  const { lesson, questions, signIn } = room.view.value;
  const away = lesson && isAwayFromWork(room);
  const shown = questions.filter(({ step }) => step === undefined || !away || lesson.pace === 'host');
  return (
    <div class="sections">
      <CatchUps />
      <Preparing />
      {away && <WayToWork lesson={lesson} />}
      {lesson && !away && <ToolButtons lesson={lesson} />}
      {shown
        .sort((a, b) => Number(a.step !== undefined) - Number(b.step !== undefined))
        .map((asked) => (
          <AnswerCard key={asked.id} asked={asked} isUp />
        ))}
      {signIn && shown.length > 0 && <WhoIsAnswering />}
      {withControls && <StepControls />}
      {lesson?.pace === 'own' && room.ownBoard.value && <OwnPace lesson={lesson} />}
      {!signIn && shown.length > 0 && <WhoIsAnswering />}
    </div>
  );
}

/** Offers the tools that the step has set up, while they are not open. */
function ToolButtons({ lesson }: { lesson: LessonView }): VNode | null {
  const { predicting } = useRoom().view.value;
  const closed = (['graph', 'experiment'] as const).filter(
    (tool) => (lesson[tool] || lesson.tool === tool) && openTool.value !== tool,
  );
  if (predicting || closed.length === 0) return null;
  return (
    <div class="row">
      {closed.map((tool) => (
        <Button key={tool} icon={tool === 'graph' ? graph : flask} onClick={() => showTool(tool)}>
          {tool === 'graph' ? t('task.openGraph') : t('task.openExperiment')}
        </Button>
      ))}
    </div>
  );
}

function WayToWork({ lesson }: { lesson: LessonView }): VNode {
  const room = useRoom();
  const { classroom, people } = room.view.value;
  const { teams } = classroom;
  if (lesson.work === 'alone' || room.ownTeams.value.length > 0) {
    return (
      <div class="row">
        <Button kind="primary" disabled={!room.live.value} onClick={() => goToWork(room)}>
          {lesson.work === 'alone' ? t('lessons.goToMyBoard') : t('lessons.goToMyTeam')}
        </Button>
      </div>
    );
  }

  return (
    <div class="stack">
      <Allowed to="fork" explained class="row">
        <Button kind="primary" onClick={() => room.startTeam()}>
          {t('lessons.startATeam')}
        </Button>
        <p class="hint grow">{t('lessons.startTeamHint')}</p>
      </Allowed>
      <ul class="list">
        {teams
          .filter(({ closed }) => !closed)
          .map((team) => (
            <li key={team.code}>
              <p class="grow">
                <b>{nameOfTeam(team)}</b> <small dir="auto">{describeMembers(team, people)}</small>
              </p>
              <Button
                label={t('lessons.joinTeam', { team: nameOfTeam(team) })}
                disabled={!room.live.value}
                onClick={() => room.go(team.code, TO_JOIN)}
              >
                {t('common.join')}
              </Button>
            </li>
          ))}
      </ul>
    </div>
  );
}

function OwnPace({ lesson: { step, steps } }: { lesson: LessonView }): VNode {
  const room = useRoom();
  const { predicting } = room.view.value;
  const go = (to: number): unknown => room.send({ type: 'lessonStep', step: to });
  return (
    <Allowed to="lessonStep" explained class="row">
      <Button icon={back} disabled={step === 0} onClick={() => go(step - 1)}>
        {t('lessons.previous')}
      </Button>
      {step + 1 < steps ? (
        <Button
          icon={next}
          kind={predicting ? undefined : 'primary'}
          disabled={predicting}
          onClick={() => go(step + 1)}
        >
          {t('common.next')}
        </Button>
      ) : (
        <Button kind="primary" onClick={() => showTool('work')}>
          {t('lessons.seeMyAnswers')}
        </Button>
      )}
      {predicting && <p class="hint grow">{t('lessons.predictionRequired')}</p>}
    </Allowed>
  );
}
