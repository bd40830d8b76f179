import back from 'icon:lucide/arrow-left';
import next from 'icon:lucide/arrow-right';
import again from 'icon:lucide/rotate-ccw';
import type { VNode } from 'preact';
import { settingControl } from '../../../shared/lessons/controls.ts';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';
import { t } from '../../../shared/text/message.ts';
import { Button } from '../../controls/button.tsx';
import { disturbancesOf } from '../disturb/choices.ts';
import { AnswerCard } from '../questions/answer-card.tsx';
import { Allowed } from '../room/allowed.tsx';
import { showTool } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { nameOfTeam } from '../room/team-name.ts';
import { ParameterField } from '../settings/parameter-field.tsx';
import { CatchUps } from '../students/catch-ups.tsx';
import { WhoIsAnswering } from '../students/who-is-answering.tsx';
import { describeMembers } from '../teams/members.tsx';
import { goToWork, isHeldForPrediction, isWhereTheWorkIs, TO_JOIN } from './following.ts';
import { Preparing } from './preparing.tsx';
import { StepText } from './step-text.tsx';

/** Shows the step that a student is on, with its controls and its questions. */
export function StudentsStep(): VNode {
  const room = useRoom();
  const { lesson, questions } = room.view.value;
  const away = lesson && lesson.work !== 'together' && !isWhereTheWorkIs(room) && !isHeldForPrediction(room);
  return (
    <div key={lesson?.step} class="sections">
      <CatchUps />
      {lesson && !(away && lesson.pace === 'own') && <StepText lesson={lesson} />}
      <Preparing />
      {away ? <WayToWork lesson={lesson} /> : lesson && <StepControls lesson={lesson} />}
      {questions
        .filter(({ step }) => step === undefined || !away || lesson.pace === 'host')
        .sort((a, b) => Number(a.step !== undefined) - Number(b.step !== undefined))
        .map((asked) => (
          <AnswerCard key={asked.id} asked={asked} isUp />
        ))}
      {questions.length > 0 && <WhoIsAnswering />}
      {!lesson && questions.length === 0 && <p class="hint">{t('lessons.noOpenQuestion')}</p>}
      {lesson?.pace === 'own' && room.ownBoard.value && <OwnPace lesson={lesson} />}
    </div>
  );
}

function WayToWork({ lesson }: { lesson: LessonView }): VNode {
  const room = useRoom();
  const { classroom, people, you } = room.view.value;
  const { teams } = classroom;
  if (lesson.work === 'alone' || teams.some(({ members }) => members.includes(you.id))) {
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

/** Shows the individual settings and disturbances that the step allows, so that nobody has to look for them. */
function StepControls({ lesson }: { lesson: LessonView }): VNode | null {
  const room = useRoom();
  const { allowed, predicting } = room.view.value;
  const model = room.model.value;
  const settings = model.parameters.filter(({ key }) => allowed?.includes(settingControl(key)));
  const disturbances = disturbancesOf(model).filter(({ control }) => allowed?.includes(control));
  const mayRestart = room.inTeam && !predicting;
  if (settings.length + disturbances.length === 0 && !mayRestart) return null;
  return (
    <div class="stack">
      {settings.length > 0 && (
        <Allowed to="params" explained class="columns">
          {settings.map((parameter) => (
            <ParameterField key={parameter.key} parameter={parameter} />
          ))}
        </Allowed>
      )}
      <div class="row">
        <Allowed to="disturb" class="contents">
          {disturbances.map(({ control, label, edit }) => (
            <Button key={control} onClick={() => room.send(edit)}>
              {label}
            </Button>
          ))}
        </Allowed>
        {mayRestart && (
          <Allowed to="lessonStep" class="contents">
            <Button icon={again} onClick={() => room.send({ type: 'lessonStep', step: lesson.step, again: true })}>
              {t('common.startStepAgain')}
            </Button>
          </Allowed>
        )}
      </div>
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
