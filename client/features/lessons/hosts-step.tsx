import pencil from 'icon:lucide/pencil';
import users from 'icon:lucide/users';
import type { VNode } from 'preact';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Switch } from '../../controls/fields.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { HostsQuestion } from '../questions/hosts-question.tsx';
import { Allowed } from '../room/allowed.tsx';
import { useFetched } from '../room/fetching.ts';
import { openTool, showTool } from '../room/open-tool.ts';
import { useRoom } from '../room/room-client.ts';
import { useShownWork } from '../work/class-work.ts';
import { describeStep, TeachersNotes } from './notes.tsx';
import { Preparing } from './preparing.tsx';
import { editClassLesson } from './start-writing.ts';

/** Shows the host the step's notes, and how far the class has got with each question. */
export function HostsStep(): VNode {
  const { lesson, questions } = useRoom().view.value;
  const { data: work } = useShownWork();
  const asked = [...questions].sort((a, b) => Number(a.step !== undefined) - Number(b.step !== undefined));
  const cards = asked.map((one) => <HostsQuestion key={one.id} asked={one} work={work} />);
  if (lesson) return <InLesson lesson={lesson} cards={cards} />;
  return (
    <div class="sections">
      <Preparing />
      {cards}
    </div>
  );
}

function InLesson({ lesson, cards }: { lesson: LessonView; cards: VNode[] }): VNode {
  const room = useRoom();
  const { data: file } = useFetched<Lesson>('lesson.json', lesson.edition);
  const step = file?.steps[lesson.step];
  const own = lesson.pace === 'own';
  return (
    <div class="sections">
      <Preparing />
      {own && <p class="news">{t('lessons.selfPacedNote')}</p>}
      {lesson.work === 'teams' && !room.inTeam && openTool.value !== 'teams' && (
        <div class="row">
          <Button icon={users} onClick={() => showTool('teams')}>
            {t('lessons.openTeams')}
          </Button>
        </div>
      )}
      {cards}
      {step && (
        <p class="teachers" dir="auto">
          <small>
            {t('lessons.teacherNotesLabel')} · {describeStep(step)}
          </small>{' '}
          {translated(step.notes ?? '')}
        </p>
      )}
      {file && (
        <details class="group">
          <summary>{t('lessons.theWholeLesson')}</summary>
          <Allowed to="setLesson" explained>
            <Switch on={own} onChange={(on) => room.send({ type: 'lessonPace', pace: on ? 'own' : 'host' })}>
              {t('lessons.startSelfPaced')}
            </Switch>
            <ol class="stack">
              {file.steps.map(({ title }, place) => (
                <li key={place}>
                  <Button
                    kind="quiet"
                    pressed={place === lesson.step}
                    onClick={() => room.send({ type: 'lessonStep', step: place })}
                  >
                    {place + 1}. <bdi>{translated(title)}</bdi>
                  </Button>
                </li>
              ))}
            </ol>
            <div class="row">
              <Button onClick={() => room.send({ type: 'lessonStep', step: lesson.step, again: true })}>
                {t('common.startStepAgain')}
              </Button>
              <Button icon={pencil} onClick={() => attempt(() => editClassLesson(file, room.classCode, lesson.step))}>
                {t('lessons.editTheLesson')}
              </Button>
              <ConfirmButton
                question={t('lessons.confirmEndLesson')}
                onClick={() => room.send({ type: 'setLesson', lesson: null })}
              >
                {t('lessons.endTheLesson')}
              </ConfirmButton>
            </div>
          </Allowed>
          <TeachersNotes lesson={file} />
        </details>
      )}
    </div>
  );
}
