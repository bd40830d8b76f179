import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../shared/lessons/lesson.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { roomPath } from '../../connection/paths.ts';
import { Button } from '../../controls/button.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Fault, Section } from '../../controls/fields.tsx';
import { leaveFor } from '../../controls/press.ts';
import { reasonFor } from '../../controls/toasts.tsx';
import { checkDraft } from '../lessons/check-draft.ts';
import { ShippedLessons } from '../lessons/shipped-lessons.tsx';
import { putLesson } from '../room/fetching.ts';
import { myLessons } from '../teacher/library.ts';

interface TeachDialogProps {
  code: string;
  name: string;
  hasLesson: boolean;
  onClose(): void;
}

/** Starts the lesson that is pressed in a class, and goes there. */
export function TeachDialog({ code, name, hasLesson, onClose }: TeachDialogProps): VNode {
  const [fault, setFault] = useState<string | undefined>(undefined);
  const [isStarting, setStarting] = useState(false);
  const teach = async (draft: Lesson): Promise<void> => {
    const { lesson, fault: unready } = checkDraft(draft);
    if (!lesson) return setFault(`${t('lessons.notReadyYet')} ${unready}`);
    if (isStarting) return;
    setStarting(true);
    await putLesson(code, lesson).then(
      () => leaveFor(roomPath(code)),
      (error: unknown) => setFault(reasonFor(error)),
    );
    setStarting(false);
  };
  const mine = Object.entries(myLessons.items.value);
  return (
    <Dialog title={t('teacher.teachLessonTo', { name })} wide onClose={onClose}>
      <div class="sections gallery">
        <p class="hint" role="status">
          {isStarting
            ? t('teacher.startingLesson')
            : hasLesson
              ? t('teacher.teachHelpAfterAnother')
              : t('teacher.teachHelp')}
        </p>
        <Fault text={fault} />
        <ShippedLessons onChoose={teach} />
        {mine.length > 0 && (
          <Section title={t('lessons.yourLessons')}>
            <div class="row">
              {mine.map(([id, { lesson }]) => (
                <Button key={id} onClick={() => teach(lesson)}>
                  <bdi>{translated(lesson.title)}</bdi>
                </Button>
              ))}
            </div>
          </Section>
        )}
      </div>
    </Dialog>
  );
}
