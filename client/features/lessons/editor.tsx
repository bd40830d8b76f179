import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import './lessons.css';
import down from 'icon:lucide/arrow-down';
import up from 'icon:lucide/arrow-up';
import plus from 'icon:lucide/plus';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { item } from '../../../shared/item.ts';
import {
  type Lesson,
  LONGEST_TEXT,
  LONGEST_TITLE,
  MOST_STEPS,
  type Step,
  worldStepOf,
} from '../../../shared/lessons/lesson.ts';
import { LONGEST_PROMPT } from '../../../shared/lessons/question.ts';
import { readLesson } from '../../../shared/lessons/read-lesson.ts';
import { MODELS } from '../../../shared/models/index.ts';
import { storageBlocked } from '../../connection/memory.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { TextField } from '../../controls/form.tsx';
import { reasonFor } from '../../controls/toasts.tsx';
import { finished } from '../questions/question-fields.tsx';
import { useRoom } from '../room/room-client.ts';
import { isLessonOnlyInTab, keepLesson, myLessons, setWriting, writing } from './my-lessons.ts';
import { NEW_STEP } from './opening.ts';
import { StepFields } from './step-fields.tsx';
import { Using } from './using.tsx';

/** Returns the validated lesson, or else what is wrong with it. */
function check(draft: Lesson): { lesson?: Lesson; fault?: string } {
  const filled = (lines: string[] | undefined): string[] | undefined => lines?.filter((line) => line.trim());
  const steps = draft.steps.map((step) => ({ ...step, questions: step.questions.map(finished) }));
  const blank = steps.findIndex(({ title, instruction, questions }) =>
    [title, instruction, ...questions.map(({ prompt }) => prompt)].some((text) => !text.trim()),
  );
  if (blank >= 0) return { fault: t('lessons.stepIncomplete', { step: blank + 1 }) };
  try {
    return {
      lesson: readLesson(MODELS, {
        ...draft,
        steps,
        wrongIdeas: filled(draft.wrongIdeas),
        standards: filled(draft.standards),
      }),
    };
  } catch (error) {
    return { fault: reasonFor(error) };
  }
}

export function LessonEditor(): VNode | null {
  const room = useRoom();
  const id = writing.value ?? '';
  const written = myLessons.value[id];
  const [open, setOpen] = useState(written?.lesson.steps.length === 1 ? 0 : undefined);
  if (!written) return null;
  const { lesson: draft } = written;
  const { steps } = draft;
  const set = (fields: Partial<Lesson>): void => keepLesson(id, { ...written, lesson: { ...draft, ...fields } });
  const setSteps = (changed: Step[], opened: number | undefined): void => {
    set({ steps: changed });
    setOpen(opened);
  };
  const swap = (from: number, to: number): void =>
    setSteps(
      steps.map((step, at) => (at === from ? item(steps, to) : at === to ? item(steps, from) : step)),
      to,
    );
  // Removes a step. The next step inherits its world, if it has none of its own.
  const without = (place: number): Step[] =>
    steps.flatMap((step, at) =>
      at === place ? [] : at === place + 1 ? { ...step, world: step.world ?? steps[place]?.world } : step,
    );
  const lines = (label: string, key: 'wrongIdeas' | 'standards'): VNode => (
    <TextField
      label={label}
      rows={3}
      longest={LONGEST_TEXT}
      value={draft[key]?.map((line) => translated(line)).join('\n') ?? ''}
      onChange={(text) =>
        set({ [key]: text.split('\n').map((line) => draft[key]?.find((old) => translated(old) === line) ?? line) })
      }
    />
  );
  const { lesson, fault } = check(draft);
  const notKept = isLessonOnlyInTab(id);
  return (
    <div class="sections lesson-editor">
      {notKept && (
        <p class="storage-warning" role="alert">
          {storageBlocked ? t('lessons.storageBlocked') : t('lessons.storageFull')}
        </p>
      )}
      <div class="stack">
        <TextField
          label={t('lessons.lessonTitle')}
          longest={LONGEST_TITLE}
          value={draft.title}
          inGlossary="other"
          onChange={(title) => set({ title })}
        />
        <details class="group">
          <summary>{t('lessons.drivingQuestionAndNotes')}</summary>
          <div class="stack">
            <TextField
              label={t('lessons.drivingQuestion')}
              rows={2}
              longest={LONGEST_PROMPT}
              value={draft.question ?? ''}
              inGlossary="other"
              onChange={(question) => set({ question })}
            />
            <TextField
              label={t('common.teacherNotes')}
              rows={4}
              longest={LONGEST_TEXT}
              value={draft.notes ?? ''}
              inGlossary="other"
              onChange={(notes) => set({ notes })}
            />
            {lines(t('lessons.wrongIdeasField'), 'wrongIdeas')}
            {lines(t('lessons.standardsField'), 'standards')}
          </div>
        </details>
        <ol class="list steps">
          {steps.map((step, place) => (
            <li key={place}>
              <Button
                kind="quiet"
                class="grow"
                expanded={open === place}
                onClick={() => setOpen(open === place ? undefined : place)}
              >
                {place + 1}. <bdi>{translated(step.title) || t('lessons.newStep')}</bdi>
              </Button>
              {open === place && (
                <>
                  <Button
                    icon={up}
                    label={t('lessons.moveStepUp')}
                    disabled={place === 0}
                    onClick={() => swap(place, place - 1)}
                  />
                  <Button
                    icon={down}
                    label={t('lessons.moveStepDown')}
                    disabled={place === steps.length - 1}
                    onClick={() => swap(place, place + 1)}
                  />
                  <ConfirmButton
                    icon={trash}
                    label={t('lessons.deleteStep')}
                    question={t('lessons.confirmDeleteStep')}
                    disabled={steps.length === 1}
                    onClick={() => setSteps(without(place), undefined)}
                  />
                  <StepFields
                    step={step}
                    world={steps[worldStepOf(draft, place)]?.world}
                    isFirst={place === 0}
                    onChange={(changed) => set({ steps: steps.map((other) => (other === step ? changed : other)) })}
                  />
                </>
              )}
            </li>
          ))}
        </ol>
        <Button
          icon={plus}
          disabled={steps.length >= MOST_STEPS}
          onClick={() => setSteps([...steps, { ...NEW_STEP }], steps.length)}
        >
          {t('lessons.addAStep')}
        </Button>
      </div>
      {lesson ? (
        <Using
          lesson={lesson}
          edited={written.room === room.code && room.view.value.lesson !== null}
          onTaught={() => keepLesson(id, { ...written, room: room.code })}
        />
      ) : (
        <p class="news" role="status">
          {t('lessons.notReadyYet')} {fault}
        </p>
      )}
      <div class="row">
        <Button onClick={() => setWriting(undefined)}>{t('lessons.finishWriting')}</Button>
        {!notKept && <p class="hint grow">{t('lessons.autosaveNote')}</p>}
      </div>
    </div>
  );
}
