import './lessons.css';
import back from 'icon:lucide/arrow-left';
import pencil from 'icon:lucide/pencil';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { SINGLE_FILE } from '../../connection/paths.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Fault, Section } from '../../controls/fields.tsx';
import { FilePicker } from '../../controls/file-picker.tsx';
import { reasonFor } from '../../controls/toasts.tsx';
import { gallery } from '../room/open-gallery.ts';
import { useRoom } from '../room/room-client.ts';
import { myLessons } from '../teacher/library.ts';
import { LessonActions } from './lesson-actions.tsx';
import { newIdentity } from './new-identity.ts';
import { describeStep, TeachersNotes } from './notes.tsx';
import { openLessonFile, writeFromScreen } from './opening.ts';
import { ShippedLessons } from './shipped-lessons.tsx';
import { startWriting } from './start-writing.ts';
import { setWriting } from './writing.ts';

export function LessonGallery(): VNode {
  const room = useRoom();
  const [chosen, setChosen] = useState<Lesson | undefined>(undefined);
  const [fault, setFault] = useState<string | undefined>(undefined);
  const report = (error: unknown): void => setFault(reasonFor(error));
  useEffect(() => void myLessons.load().catch(report), []);
  if (chosen) return <About lesson={chosen} onBack={() => setChosen(undefined)} />;
  const mine = Object.entries(myLessons.items.value).sort(([a], [b]) => b.localeCompare(a));
  const write = (id: string): void => {
    gallery.close();
    setWriting(id);
  };
  return (
    <div class="sections gallery">
      <ShippedLessons onChoose={setChosen} />
      <Section title={t('lessons.yourLessons')}>
        <ul class="list">
          {mine.map(([id, { lesson }]) => (
            <li key={id}>
              <p class="grow">
                <b dir="auto">{translated(lesson.title)}</b>{' '}
                <small>{t('common.steps', { count: lesson.steps.length })}</small>
                {myLessons.isOnlyInTab(id) && <small class="storage-warning">{t('lessons.onlyInThisTab')}</small>}
              </p>
              <Button label={t('common.openNamed', { name: translated(lesson.title) })} onClick={() => write(id)}>
                {t('lessons.open')}
              </Button>
              <ConfirmButton
                icon={trash}
                label={t('common.deleteNamed', { name: translated(lesson.title) })}
                question={t('lessons.confirmDeleteLesson')}
                onClick={() => myLessons.remove(id).catch(report)}
              />
            </li>
          ))}
        </ul>
        <div class="row">
          <Button icon={pencil} onClick={() => writeFromScreen(room).catch(report)}>
            {t('lessons.writeFromScreen')}
          </Button>
          <FilePicker onPick={(file) => openLessonFile(file).catch(report)}>{t('lessons.openLessonFile')}</FilePicker>
        </div>
        <Fault text={fault} />
      </Section>
    </div>
  );
}

function About({ lesson, onBack }: { lesson: Lesson; onBack(): void }): VNode {
  const edit = (): void => {
    gallery.close();
    startWriting({ lesson: { ...lesson, id: newIdentity() } });
  };
  return (
    <div class="sections">
      <div class="row">
        <section class="step-text grow">
          <h3>{translated(lesson.title)}</h3>
          <p class="driving">{translated(lesson.question ?? '')}</p>
        </section>
        <Button icon={back} onClick={onBack}>
          {t('lessons.allLessons')}
        </Button>
      </div>
      <LessonActions lesson={lesson}>
        <Button icon={pencil} onClick={edit}>
          {t('lessons.editACopy')}
        </Button>
      </LessonActions>
      <Section title={t('lessons.steps')}>
        <ol class="points">
          {lesson.steps.map((step) => (
            <li key={step.title}>
              {translated(step.title)} {!SINGLE_FILE && <small>{describeStep(step)}</small>}
            </li>
          ))}
        </ol>
      </Section>
      {SINGLE_FILE ? (
        <details class="group">
          <summary>{t('singleFile.forTeachers')}</summary>
          <TeachersNotes lesson={lesson} />
        </details>
      ) : (
        <TeachersNotes lesson={lesson} />
      )}
    </div>
  );
}
