import down from 'icon:lucide/arrow-down';
import up from 'icon:lucide/arrow-up';
import plus from 'icon:lucide/plus';
import redo from 'icon:lucide/redo-2';
import trash from 'icon:lucide/trash-2';
import undo from 'icon:lucide/undo-2';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Lesson, LONGEST_TEXT, LONGEST_TITLE, MOST_STEPS, type Step } from '../../../shared/lessons/lesson.ts';
import { LONGEST_PROMPT } from '../../../shared/lessons/question.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { storageBlocked } from '../../connection/memory.ts';
import { Button } from '../../controls/button.tsx';
import { Scrolls } from '../../controls/card.tsx';
import { faultyFields, TextField } from '../../controls/form.tsx';
import { Loading } from '../../controls/loading.tsx';
import { attempt } from '../../controls/toasts.tsx';
import { LinesField } from '../questions/lines-field.tsx';
import { Allowed } from '../room/allowed.tsx';
import { putLesson } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import { myLessons, type Written } from '../teacher/library.ts';
import { checkDraft } from './check-draft.ts';
import { LessonActions } from './lesson-actions.tsx';
import { editable, newStep, rearranged, usedPictures, withQuestionMoved } from './lesson-edits.ts';
import { LARGEST_FILE } from './opening.ts';
import { StepFields } from './step-fields.tsx';
import { StepPreview } from './step-preview.tsx';
import { useHistory } from './use-history.ts';
import { hasPreviewBeside, openStep, setWriting, writing } from './writing.ts';
import './lessons.css';

/** A picture is refused unless it leaves this many bytes of the file for more steps. */
const ROOM_FOR_WORDS = 50_000;

export function LessonEditor(): VNode {
  const id = writing.value ?? '';
  const written = myLessons.items.value[id];
  const isGone = !written && myLessons.loaded.value;
  useEffect(() => void attempt(() => myLessons.load()), []);
  useEffect(() => void (isGone && setWriting(undefined)), [isGone]);
  if (!written) return <Loading />;
  return <Editor key={id} id={id} written={written} />;
}

function Editor({ id, written }: { id: string; written: Written }): VNode {
  const room = useRoom();
  const open = openStep.value;
  const setOpen = (place: number | undefined): void => {
    openStep.value = place;
  };
  const draft = editable(written.lesson);
  const { steps } = draft;
  const history = useHistory(draft, (lesson) => myLessons.keep(id, { ...written, lesson }));
  const set = (fields: Partial<Lesson>): void => history.change({ ...draft, ...fields });
  const setSteps = (changed: Step[], opened: number | undefined): void => {
    set({ steps: changed });
    setOpen(opened);
  };
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void (open && list.current?.children[open]?.querySelector('button')?.scrollIntoView()), []);
  const places = [...steps.keys()];
  const swap = (from: number, to: number): void =>
    setSteps(
      rearranged(
        steps,
        places.map((at) => (at === from ? to : at === to ? from : at)),
      ),
      to,
    );
  const changeStep = (place: number, step: Step, added?: Lesson['pictures']): void => {
    const changed = { ...draft, steps: steps.map((other, at) => (at === place ? step : other)) };
    const pictures = added && { ...usedPictures(changed), ...added };
    if (pictures && new Blob([JSON.stringify({ ...changed, pictures })]).size > LARGEST_FILE - ROOM_FOR_WORDS)
      throw new Refusal('too-large', 'format.noRoomForPicture');
    set(pictures ? { ...changed, pictures } : changed);
  };
  const lines = (label: string, key: 'wrongIdeas' | 'standards'): VNode => (
    <LinesField
      label={label}
      rows={3}
      longest={LONGEST_TEXT}
      lines={draft[key] ?? []}
      onChange={(changed) => set({ [key]: changed })}
    />
  );
  const { lesson, fault } =
    faultyFields.value > 0 ? { lesson: undefined, fault: t('questions.mendFields') } : checkDraft(draft);
  const taught = room.view.value.lesson;
  const isBeingTaught =
    taught !== null &&
    (taught.lessonId === draft.id || (written.room === room.code && taught.lessonId === taught.lesson));
  const noteTaught = (): void => myLessons.keep(id, { ...written, room: room.code });
  const updateClass = async (): Promise<void> => {
    if (!lesson) return;
    await putLesson(room.code, lesson, true);
    noteTaught();
    setWriting(undefined);
  };
  const notSent = myLessons.fault.value;
  const notKept = myLessons.isOnlyInTab(id);
  return (
    <div class="sections lesson-editor" onInputCapture={history.noteInput}>
      <div class="row editor-bar">
        <Button repeats icon={undo} disabled={!history.undo} onClick={history.undo}>
          {t('lessons.undo')}
        </Button>
        <Button repeats icon={redo} label={t('lessons.redo')} disabled={!history.redo} onClick={history.redo} />
        <span class="grow" />
        {isBeingTaught && !room.barredFrom('setLesson') ? (
          <Allowed to="setLesson" class="contents">
            <Button kind="primary" disabled={!lesson} onClick={() => attempt(updateClass)}>
              {t('lessons.updateRoomLesson')}
            </Button>
          </Allowed>
        ) : (
          <Button onClick={() => setWriting(undefined)}>{t('lessons.finishWriting')}</Button>
        )}
      </div>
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
        <ol ref={list} class="list steps">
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
                  <Button
                    icon={trash}
                    label={t('lessons.deleteStep')}
                    disabled={steps.length === 1}
                    onClick={() =>
                      setSteps(
                        rearranged(
                          steps,
                          places.filter((at) => at !== place),
                        ),
                        undefined,
                      )
                    }
                  />
                  <StepFields
                    steps={steps}
                    index={place}
                    onChange={(changed, pictures) => changeStep(place, changed, pictures)}
                    onMoveQuestion={(from, to) => setSteps(withQuestionMoved(steps, [place, from], to), to[0])}
                  >
                    {!hasPreviewBeside.value && (
                      <fieldset class="boxed">
                        <legend>{t('lessons.studentsSee')}</legend>
                        <Scrolls class="inline-preview">
                          <StepPreview lesson={draft} />
                        </Scrolls>
                      </fieldset>
                    )}
                  </StepFields>
                </>
              )}
            </li>
          ))}
        </ol>
        <Button
          icon={plus}
          disabled={steps.length >= MOST_STEPS}
          onClick={() => setSteps([...steps, newStep()], steps.length)}
        >
          {t('lessons.addAStep')}
        </Button>
      </div>
      {lesson ? (
        <LessonActions lesson={lesson} edited={isBeingTaught} onTaught={noteTaught} />
      ) : (
        <p class="news" role="status">
          {t('lessons.notReadyYet')} {fault}
        </p>
      )}
      {!notKept && (
        <p class="hint">{notSent ? t('lessons.notSentYet', { reason: notSent }) : t('lessons.autosaveNote')}</p>
      )}
    </div>
  );
}
