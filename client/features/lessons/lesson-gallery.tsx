import './lessons.css';
import back from 'icon:lucide/arrow-left';
import pencil from 'icon:lucide/pencil';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { SHIPPED } from '../../../shared/lessons/shipped/index.ts';
import { MODELS } from '../../../shared/models/index.ts';
import { readOpening } from '../../../shared/runs/opening.ts';
import { counted } from '../../../shared/text/wording.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { Fault, Section } from '../../controls/fields.tsx';
import { reasonFor } from '../../controls/toasts.tsx';
import { FilePicker } from '../files/pickers.tsx';
import { useRoom } from '../room/room-client.ts';
import { gallery } from '../worlds/open-gallery.ts';
import { Picture } from '../worlds/picture.tsx';
import { keepLesson, myLessons, setWriting, startWriting } from './my-lessons.ts';
import { describeStep, TeachersNotes } from './notes.tsx';
import { openLessonFile, writeFromScreen } from './opening.ts';
import { Using } from './using.tsx';

export function LessonGallery(): VNode {
  const room = useRoom();
  const [chosen, setChosen] = useState<Lesson | undefined>(undefined);
  const [fault, setFault] = useState<string | undefined>(undefined);
  const report = (error: unknown): void => setFault(reasonFor(error));
  if (chosen) return <About lesson={chosen} onBack={() => setChosen(undefined)} />;
  const mine = Object.entries(myLessons.value).reverse();
  const write = (id: string): void => {
    gallery.close();
    setWriting(id);
  };
  return (
    <div class="sections gallery">
      <div class="cards lessons">
        {SHIPPED.map(({ id, lesson }) => {
          const { model } = readOpening(MODELS, lesson.steps[0]?.world ?? {});
          return (
            <button key={id} type="button" onClick={() => setChosen(lesson)}>
              <Picture model={model} />
              <b>{lesson.title}</b>
              <small>{lesson.question}</small>
            </button>
          );
        })}
      </div>
      <Section title="Your lessons">
        <ul class="list">
          {mine.map(([id, { lesson }]) => (
            <li key={id}>
              <p class="grow">
                <b dir="auto">{lesson.title}</b> <small>{counted(lesson.steps.length, 'step')}</small>
              </p>
              <Button label={`Open ${lesson.title}`} onClick={() => write(id)}>
                Open
              </Button>
              <ConfirmButton
                icon={trash}
                label={`Delete ${lesson.title}`}
                question="Delete this lesson from this browser? Rooms that were made from it keep theirs."
                onClick={() => keepLesson(id, undefined)}
              />
            </li>
          ))}
        </ul>
        <div class="row">
          <Button icon={pencil} onClick={() => writeFromScreen(room).catch(report)}>
            Write one from what is on screen
          </Button>
          <FilePicker onPick={(file) => openLessonFile(file).catch(report)}>Open a lesson file</FilePicker>
        </div>
        <Fault text={fault} />
      </Section>
    </div>
  );
}

function About({ lesson, onBack }: { lesson: Lesson; onBack(): void }): VNode {
  const edit = (): void => {
    gallery.close();
    startWriting({ lesson });
  };
  return (
    <div class="sections">
      <div class="step-head">
        <section class="step-text">
          <h3>{lesson.title}</h3>
          <p class="driving">{lesson.question}</p>
        </section>
        <Button icon={back} onClick={onBack}>
          All lessons
        </Button>
      </div>
      <Using lesson={lesson}>
        <Button icon={pencil} onClick={edit}>
          Edit a copy
        </Button>
      </Using>
      <Section title="Steps">
        <ol class="points">
          {lesson.steps.map((step) => (
            <li key={step.title}>
              {step.title} <small>{describeStep(step)}</small>
            </li>
          ))}
        </ol>
      </Section>
      <TeachersNotes lesson={lesson} />
    </div>
  );
}
