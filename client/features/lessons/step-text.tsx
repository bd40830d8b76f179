import './lessons.css';
import type { VNode } from 'preact';
import type { LessonView } from '../../../shared/protocol/lesson-view.ts';
import { translated } from '../../../shared/text/language.ts';
import { t } from '../../../shared/text/message.ts';
import { lazy } from '../../controls/lazy.tsx';
import { Explained } from '../definitions/explained.tsx';
import { useFetched } from '../room/fetching.ts';
import { useRoom } from '../room/room-client.ts';
import type { MarkdownProps } from './markdown.tsx';

const Markdown = lazy(async () => (await import('./markdown.tsx')).Markdown);
const MarkdownWords = lazy(async () => (await import('./markdown.tsx')).MarkdownWords);

type Shown = Pick<LessonView, 'title' | 'step' | 'steps' | 'question' | 'instruction' | 'markdown'>;

export function StepText({
  lesson,
  Picture = FetchedPicture,
}: {
  lesson: Shown;
  Picture?: MarkdownProps['Picture'];
}): VNode {
  const instruction = translated(lesson.instruction);
  return (
    <section class="step-text" data-testid="task">
      <h3 dir="auto">
        {translated(lesson.title)}{' '}
        <small>{t('common.stepProgress', { step: lesson.step + 1, steps: lesson.steps })}</small>
      </h3>
      {lesson.step === 0 && lesson.question && (
        <p class="driving" dir="auto">
          <Explained text={translated(lesson.question)} />
        </p>
      )}
      {lesson.markdown ? (
        <Markdown text={instruction} Picture={Picture} />
      ) : (
        <p dir="auto">
          <Explained text={instruction} />
        </p>
      )}
    </section>
  );
}

export function InstructionLine({ lesson: { instruction, markdown } }: { lesson: LessonView }): VNode {
  return <bdi>{markdown ? <MarkdownWords text={translated(instruction)} /> : translated(instruction)}</bdi>;
}

function FetchedPicture({ name, alt }: { name: string; alt: string }): VNode {
  const { lesson } = useRoom().view.value;
  const { data } = useFetched<string>(`pictures/${encodeURIComponent(name)}`, `${lesson?.edition} ${lesson?.step}`);
  return data ? <img src={data} alt={alt} /> : <i>{alt}</i>;
}
