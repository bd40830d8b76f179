import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { attempt } from '../../controls/toasts.tsx';
import { myLessons, type Written } from '../teacher/library.ts';
import { checkDraft } from './check-draft.ts';
import { setWriting, writing } from './writing.ts';
import './lessons.css';
import down from 'icon:lucide/arrow-down';
import up from 'icon:lucide/arrow-up';
import plus from 'icon:lucide/plus';
import trash from 'icon:lucide/trash-2';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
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
import { storageBlocked } from '../../connection/memory.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { TextField } from '../../controls/form.tsx';
import { useRoom } from '../room/room-client.ts';
import { NEW_STEP } from './opening.ts';
import { StepFields } from './step-fields.tsx';
import { Using } from './using.tsx';

export function LessonEditor(): VNode {
  const id = writing.value ?? '';
  const written = myLessons.items.value[id];
  const isGone = !written && myLessons.loaded.value;
  useEffect(() => void attempt(() => myLessons.load()), []);
  useEffect(() => void (isGone && setWriting(undefined)), [isGone]);
  if (!written) return <div class="spinner" role="status" aria-label={t('common.loading')} />;
  return <Editor id={id} written={written} />;
}

function Editor({ id, written }: { id: string; written: Written }): VNode {
  const room = useRoom();
  const [open, setOpen] = useState(written.lesson.steps.length === 1 ? 0 : undefined);
  const { lesson: draft } = written;
  const { steps } = draft;
  const set = (fields: Partial<Lesson>): void => myLessons.keep(id, { ...written, lesson: { ...draft, ...fields } });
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
  const { lesson, fault } = checkDraft(draft);
  const notSent = myLessons.fault.value;
  const notKept = myLessons.isOnlyInTab(id);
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
          onTaught={() => myLessons.keep(id, { ...written, room: room.code })}
        />
      ) : (
        <p class="news" role="status">
          {t('lessons.notReadyYet')} {fault}
        </p>
      )}
      <div class="row">
        <Button onClick={() => setWriting(undefined)}>{t('lessons.finishWriting')}</Button>
        {!notKept && (
          <p class="hint grow">{notSent ? t('lessons.notSentYet', { reason: notSent }) : t('lessons.autosaveNote')}</p>
        )}
      </div>
    </div>
  );
}
